import { currentOptions, startGame } from "../game/session.js";
import { byId, find, onSubmit } from "../lib/dom.js";
import { settings } from "../storage/settings.js";
import { words } from "../text/language.js";
import { limitField, readOptions, showOptions } from "./option-fields.js";

export function mountOptionsDialog() {
  const dialog = find("#options-dialog", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const problem = byId("options-problem");

  byId("open-options").addEventListener("click", () => {
    showOptions(form, currentOptions());
    problem.textContent = "";
    dialog.showModal();
  });
  byId("close-options").addEventListener("click", () => dialog.close());

  onSubmit(form, () => {
    if (!limitField(form).validity.valid) {
      problem.textContent = words().labels.badMaxAttempts;
      return;
    }
    const options = readOptions(form);
    settings.update((saved) => ({ ...saved, options }));
    dialog.close();
    startGame(options);
  });
}
