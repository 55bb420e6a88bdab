/** @import { Label } from "../text/vocabulary.js" */
import { copyFrom } from "../lib/clipboard.js";
import { html } from "../lib/dom.js";
import { button, named } from "../text/elements.js";
import { words } from "../text/language.js";

/**
 * Buttons that pass a text on: by the clipboard, and by the share sheet on a device that has one.
 * The elements after them say how copying went.
 * @type {(label: Label, content: () => string) => HTMLElement[]}
 */
export function sharingButtons(label, content) {
  const status = html("p", { class: "fine", role: "status" });
  const field = html("textarea", { rows: 3, readonly: "", hidden: "", ...named(label) });
  const copy = button(label, async () => {
    field.value = content();
    status.textContent = words().labels[(await copyFrom(field)) ? "copied" : "copyByHand"];
  });
  // Closing the sheet without choosing counts as a failure, and needs no message.
  const share = button("share", () => navigator.share({ text: content() }).catch(() => {}));
  share.hidden = !navigator.share;
  return [copy, share, status, field];
}
