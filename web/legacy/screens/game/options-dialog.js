/** @import { Board } from "../../game/board.js" */
/** @import { Session } from "./session.js" */
import { html, onSubmit } from "../../lib/dom.js";
import { rememberOptions } from "../../storage/settings.js";
import { button, worded } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { titledDialog } from "../../views/dialog.js";
import { limitField, optionFields, readOptions, showOptions } from "../../views/option-fields.js";

/**
 * The button, and the dialog that it opens.
 * @type {(board: Board, session: Session) => HTMLElement[]}
 */
export function optionsButton(board, session) {
  const problem = html("p", { class: "problem", role: "alert" });
  const close = button("close", () => dialog.close());
  const start = worded("button", "start", { class: "primary" });
  const form = html("form", { class: "fields", novalidate: "" }, ...optionFields(), problem);
  form.append(html("div", { class: "buttons" }, close, start));
  const dialog = titledDialog(worded("h2", "options", { id: "options-title" }), form);

  form.addEventListener("input", () => (problem.textContent = ""));
  onSubmit(form, () => {
    if (!limitField(form).validity.valid) {
      problem.textContent = words().labels.badMaxAttempts;
      return;
    }
    const options = readOptions(form);
    rememberOptions(options);
    dialog.close();
    session.startGame(options);
  });

  const open = button("options", () => {
    showOptions(form, board.options);
    problem.textContent = "";
    dialog.showModal();
  });
  return [open, dialog];
}
