import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { copy } from "../lib/clipboard";
import type { Label } from "../text/en";
import { words } from "../text/language";
import { Button } from "./buttons";

/** Buttons that pass a text on: by the clipboard, and by the share sheet on a device that has one. */
export function Sharing(props: {
  label: Label;
  text: () => string;
  class?: "primary";
  /** Further buttons of the same row. */
  children?: ComponentChildren;
}): JSX.Element {
  const { labels } = words();
  const field = useRef<HTMLTextAreaElement>(null);
  const result = useSignal<Label | null>(null);
  async function copyText(): Promise<void> {
    // A screen reader tells of a second copy only if the line changes.
    result.value = null;
    const isCopied = field.current && (await copy(props.text(), field.current));
    result.value = isCopied ? "copied" : "copyByHand";
  }
  // Closing the sheet without choosing counts as a failure, and needs no message.
  const share = () => navigator.share({ text: props.text() }).catch(() => {});
  return (
    <>
      <Button label={props.label} class={props.class} onPress={copyText} />
      {"share" in navigator && <Button label="share" onPress={share} />}
      {props.children}
      <p class="fine" role="status">
        {result.value && labels[result.value]}
      </p>
      <textarea ref={field} rows={3} readOnly hidden aria-label={labels[props.label]} />
    </>
  );
}

/** A link that is selected whole on a tap, to be copied by hand. */
export const LinkField = ({ label, url }: { label: Label; url: string }): JSX.Element => (
  <input
    readOnly
    value={url}
    aria-label={words().labels[label]}
    onFocus={({ currentTarget }) => currentTarget.select()}
  />
);

export const LocalLinkWarning = (): JSX.Element => (
  <p class="fine" data-text="linkIsLocal">
    {words().labels.linkIsLocal}
  </p>
);
