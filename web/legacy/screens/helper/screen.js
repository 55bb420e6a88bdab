// The helper for a game played elsewhere.

import { html, onSubmit } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { attemptLimit, chosenOptions, isHard, worksheet } from "./worksheet.js";
import { worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { addWords } from "../../text/vocabulary.js";
import { limitField, optionFields, readOptions, showOptions } from "../../views/option-fields.js";
import { adviceBoard, candidatesCard } from "./advice.js";
import { entryList } from "./entries.js";
import { entryForm } from "./entry-form.js";
import { keepSolving } from "./solution.js";
import * as en from "./words/en.js";
import * as ko from "./words/ko.js";

addWords({ en, ko });

/** @param {AbortSignal} signal */
export function mount(signal) {
  keepSolving(signal);
  const { form, suggest } = entryForm(signal);
  return html(
    "div",
    { class: "view helper" },
    html(
      "section",
      { class: "card" },
      worded("h2", "helper"),
      worded("p", "helperIntro", { class: "muted" }),
      optionsChooser(signal),
      entryList(signal),
      form,
    ),
    html("div", { class: "stack" }, adviceBoard(signal, suggest), candidatesCard(signal)),
  );
}

/** @param {AbortSignal} signal */
function optionsChooser(signal) {
  const problem = html("p", { class: "problem", role: "alert" });
  const form = html("form", { class: "fields", novalidate: "" }, ...optionFields(), problem);
  const chosen = html("span");
  function keepChoices() {
    const { max_attempts, hard = false, ...rules } = readOptions(form);
    const isValid = limitField(form).validity.valid;
    problem.textContent = isValid ? "" : words().labels.badMaxAttempts;
    if (!isValid) return;
    attemptLimit.update(() => max_attempts);
    isHard.update(() => hard);
    worksheet.update((sheet) => ({ ...sheet, rules }));
  }
  form.addEventListener("change", keepChoices);
  form.addEventListener("input", () => (problem.textContent = ""));
  onSubmit(form, keepChoices);

  watch(signal, [worksheet, attemptLimit, isHard, language], () => {
    const options = chosenOptions();
    showOptions(form, options);
    problem.textContent = "";
    chosen.textContent = words().say.options(options);
  });
  return html("details", {}, html("summary", {}, worded("span", "options"), ": ", chosen), form);
}
