/** @import { ScoredGuess } from "../../api/types.js" */
import { codeOf } from "../../game/notation.js";
import { html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { editEntries, worksheet } from "./worksheet.js";
import { worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { faultIn, fillCounts } from "./fields.js";
import { suspects } from "./solution.js";

/**
 * One entry, all of which can be corrected in place. It follows the worksheet without being
 * rebuilt, since a correction is saved just as the focus or a finger moves to the next field.
 * @type {(index: number, signal: AbortSignal, remove: () => void) => HTMLElement}
 */
export function entryRow(index, signal, remove) {
  const guess = html("input", { class: "code", inputmode: "numeric", autocomplete: "off" });
  const ball = html("select", { "data-unit": "B" });
  const strike = html("select", { "data-unit": "S" });
  const removeButton = html("button", { type: "button" }, "✕");
  const problem = html("p", { class: "problem", role: "alert" });
  const mark = worded("span", "checkThis", { class: "badge bad fault" });
  const number = html("span", { class: "muted" }, `${index + 1}.`);
  const row = html("li", {}, number, guess, ball, strike, removeButton, problem, mark);

  /** @param {Partial<ScoredGuess>} part */
  function correct(part) {
    editEntries((entries) => entries.map((old, at) => (at === index ? { ...old, ...part } : old)));
  }
  guess.addEventListener("change", () => {
    problem.textContent = faultIn(codeOf(guess.value), worksheet.value.rules);
    if (!problem.textContent) correct({ guess: codeOf(guess.value) });
  });
  ball.addEventListener("change", () => correct({ ball: Number(ball.value) }));
  strike.addEventListener("change", () => correct({ strike: Number(strike.value) }));
  removeButton.addEventListener("click", remove);

  watch(signal, [worksheet], () => {
    const entry = worksheet.value.entries[index];
    if (!entry) return;
    // The default value is the one last shown. A half-made correction stays until that changes.
    if (guess.defaultValue !== entry.guess) guess.value = guess.defaultValue = entry.guess;
    for (const field of [ball, strike]) {
      if (field.length !== entry.guess.length + 1) fillCounts(field, entry.guess.length);
    }
    ball.value = String(entry.ball);
    strike.value = String(entry.strike);
  });
  watch(signal, [language], () => {
    const { labels, say } = words();
    guess.setAttribute("aria-label", say.entryPart(index + 1, labels.digitsPart));
    if (problem.textContent)
      problem.textContent = faultIn(codeOf(guess.value), worksheet.value.rules);
    ball.setAttribute("aria-label", say.entryPart(index + 1, labels.balls));
    strike.setAttribute("aria-label", say.entryPart(index + 1, labels.strikes));
    removeButton.setAttribute("aria-label", say.removeEntry(index + 1));
  });
  watch(signal, [suspects], () => {
    row.classList.toggle("faulty", Boolean(suspects.value?.includes(index)));
  });
  return row;
}
