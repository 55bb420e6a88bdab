import * as api from "../api/endpoints.js";
import { ApiError, asApiError } from "../api/request.js";
import { digitsOf } from "../game/notation.js";
import { byId, find, onSubmit } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { asRules } from "../storage/parse.js";
import { MAX_ENTRIES, worksheet } from "../storage/worksheet.js";
import { explain, language, words } from "../text/language.js";
import { readOptions, showRules } from "../views/option-fields.js";
import { fillCounts } from "./entries.js";

const form = find("#helper-form", HTMLFormElement);
const guessField = find("#helper-guess", HTMLInputElement);
const ballField = find("#helper-ball", HTMLSelectElement);
const strikeField = find("#helper-strike", HTMLSelectElement);
const problem = byId("helper-problem");

let adding = false;

export function mountEntryForm() {
  const rulesForm = find("#helper-rules", HTMLFormElement);
  rulesForm.addEventListener("change", () => {
    worksheet.update((sheet) => ({ ...sheet, rules: asRules(readOptions(rulesForm)) }));
  });
  onSubmit(form, async () => {
    if (adding) return;
    adding = true;
    await addEntry().finally(() => (adding = false));
  });
  watch([worksheet, language], () => {
    const { rules } = worksheet.value;
    showRules(rulesForm, rules);
    byId("helper-rules-summary").textContent = words().say.rules(rules);
    guessField.placeholder = words().say.prompt(rules);
    problem.textContent = "";
    for (const field of [ballField, strikeField]) {
      fillCounts(field, rules.length, Math.min(Number(field.value), rules.length));
    }
  });
}

/** @param {string} guess */
export function suggestEntry(guess) {
  guessField.value = guess;
}

async function addEntry() {
  const { rules, entries } = worksheet.value;
  const guess = guessField.value;
  if (guess.trim() === "") return;
  if (entries.length >= MAX_ENTRIES) {
    problem.textContent = words().labels.helperFull;
    return;
  }
  const score = { ball: Number(ballField.value), strike: Number(strikeField.value) };

  // Only the server knows what a valid guess is. A score that cannot be true is let in, to be
  // pointed out in the list, where it can be corrected.
  const answer = await api.solve(rules, [{ guess, ...score }]).catch(asApiError);
  if (answer instanceof ApiError && answer.code !== "contradictory_history") {
    problem.textContent = explain(answer, rules);
    return;
  }
  const entry = { guess: digitsOf(guess), ...score };
  guessField.value = "";
  ballField.value = strikeField.value = "0";
  worksheet.update((sheet) => ({ ...sheet, entries: [...sheet.entries, entry] }));
  guessField.focus();
}
