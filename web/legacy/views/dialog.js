/** @import { Label } from "../text/vocabulary.js" */
import { html } from "../lib/dom.js";
import { button, worded } from "../text/elements.js";

/** @type {(title: HTMLElement, ...content: Node[]) => HTMLDialogElement} */
export const titledDialog = (title, ...content) =>
  html(
    "dialog",
    { "aria-labelledby": title.id },
    html("div", { class: "fields" }, title, ...content),
  );

/**
 * Asks before an action that cannot be undone. The harmless answer has the focus.
 * @param {AbortSignal} signal withdraws the question
 * @param {{ question: string, no: Label, yes: Label, caution?: Label, more?: Node[] }} wording
 * @param {() => unknown} action
 */
export function askFirst(
  signal,
  { question, no, yes, caution = "cannotBeUndone", more = [] },
  action,
) {
  const refuse = button(no, () => dialog.close(), { class: "primary", autofocus: "" });
  const confirm = button(yes, () => {
    dialog.close();
    action();
  });
  const dialog = titledDialog(
    html("h2", { id: "question" }, question),
    worded("p", caution, { class: "muted" }),
    ...more,
    html("div", { class: "buttons" }, refuse, confirm),
  );
  showOnce(dialog, signal);
}

/**
 * Shows a dialog that is thrown away when it closes.
 * @type {(dialog: HTMLDialogElement, signal: AbortSignal) => void}
 */
export function showOnce(dialog, signal) {
  dialog.addEventListener("close", () => dialog.remove());
  signal.addEventListener("abort", () => dialog.close());
  document.body.append(dialog);
  dialog.showModal();
}
