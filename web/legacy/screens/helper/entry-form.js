import { codeOf } from "../../game/notation.js";
import { html, onSubmit } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { editEntries, MAX_ENTRIES, worksheet } from "./worksheet.js";
import { named, worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { faultIn, fillCounts } from "./fields.js";

/**
 * The form that adds an entry. It waits for no reply, so a slow server can erase nothing.
 * @param {AbortSignal} signal
 */
export function entryForm(signal) {
  const guessField = html("input", {
    id: "helper-guess",
    class: "entry",
    inputmode: "numeric",
    "aria-describedby": "helper-problem",
    "data-home": "",
    ...named("yourGuess"),
  });
  const ballField = html("select", { id: "helper-ball", "data-unit": "B", ...named("balls") });
  const strikeField = html("select", {
    id: "helper-strike",
    "data-unit": "S",
    ...named("strikes"),
  });
  const scoreFields = [ballField, strikeField];
  const add = worded("button", "add", { class: "primary" });
  const problem = html("p", { id: "helper-problem", class: "problem", role: "alert" });
  const form = html("form", { id: "helper-form", autocomplete: "off" });
  form.append(guessField, ...scoreFields, add, problem);

  function whyNotYet() {
    const { rules, entries } = worksheet.value;
    const { labels } = words();
    if (entries.length >= MAX_ENTRIES) return labels.helperFull;
    const fault = faultIn(codeOf(guessField.value), rules);
    if (fault) return fault;
    const unchosen = scoreFields.find((field) => field.value === "");
    unchosen?.focus();
    return unchosen ? labels.chooseScore : "";
  }

  form.addEventListener("input", () => (problem.textContent = ""));
  onSubmit(form, () => {
    if (guessField.value.trim() === "") return;
    problem.textContent = whyNotYet();
    if (problem.textContent) return;
    const [ball, strike] = [Number(ballField.value), Number(strikeField.value)];
    const entry = { guess: codeOf(guessField.value), ball, strike };
    form.reset();
    editEntries((entries) => [...entries, entry]);
    guessField.focus();
  });

  watch(signal, [worksheet, language], () => {
    const { rules } = worksheet.value;
    guessField.placeholder = words().say.prompt(rules);
    problem.textContent = "";
    for (const field of scoreFields) {
      const chosen = Number(field.value) <= rules.length ? field.value : "";
      fillCounts(field, rules.length);
      field.prepend(html("option", { value: "" }, `?${field.dataset.unit}`));
      field.value = chosen;
    }
  });

  /** @param {string} guess */
  function suggest(guess) {
    guessField.value = guess;
    guessField.focus();
  }
  return { form, suggest };
}
