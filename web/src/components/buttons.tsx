// A button's `data-text` names its label, so that a test can find it in either language.

import type { JSX } from "preact";
import type { Label } from "../text/en";
import { words } from "../text/language";

export interface ButtonProps {
  label: Label;
  onPress: () => unknown;
  class?: "primary" | "minor";
  disabled?: boolean;
  autofocus?: boolean;
  /** The focus starts here. */
  isHome?: boolean;
}

/** The second half of a double click does not press it again. */
export function Button({ label, onPress, isHome, ...attributes }: ButtonProps): JSX.Element {
  return (
    // With another label it is another button, which must not inherit the focus.
    <button
      key={label}
      type="button"
      data-text={label}
      data-home={isHome || undefined}
      onClick={({ detail: clicks }) => clicks <= 1 && onPress()}
      {...attributes}
    >
      {words().labels[label]}
    </button>
  );
}

export function SubmitButton({ label, isHome }: { label: Label; isHome?: boolean }): JSX.Element {
  return (
    <button class="primary" data-text={label} data-home={isHome || undefined}>
      {words().labels[label]}
    </button>
  );
}

/** A ✕, which a screen reader calls `name`. */
export function RemoveButton(props: { name: string; onPress: () => unknown }): JSX.Element {
  return (
    <button type="button" aria-label={props.name} onClick={props.onPress}>
      ✕
    </button>
  );
}
