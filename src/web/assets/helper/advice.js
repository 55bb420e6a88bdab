/** @import { Solution } from "../api/types.js" */
import { ApiError } from "../api/request.js";
import { byId, html, setText } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { worksheet } from "../storage/worksheet.js";
import { describeAdvice } from "../text/advice.js";
import { explain, language, words } from "../text/language.js";
import { showInBulbs } from "../views/bulbs.js";
import { suggestEntry } from "./entry-form.js";
import { faultyEntry, solution, solveWorksheet } from "./solution.js";

/** The helper's answer: the best next guess and the possible secrets, or what is wrong. */
export function mountAdvice() {
  byId("helper-retry").addEventListener("click", solveWorksheet);
  byId("helper-use").addEventListener("click", () => suggestEntry(solved()?.guess ?? ""));

  watch([solution, language], () => {
    const { labels } = words();
    const answer = solved();
    const error = solution.value instanceof ApiError ? solution.value : null;
    const unproven = answer && !answer.optimal;

    byId("helper-caption").textContent = unproven ? labels.suggestedGuess : labels.nextGuess;
    showInBulbs(byId("helper-code"), answer?.guess ?? "?".repeat(worksheet.value.rules.length));
    setText(byId("helper-quality"), answer ? describeAdvice(answer) : error ? "" : labels.thinking);
    setText(byId("helper-error"), error ? describeError(error) : "");
    byId("helper-retry").hidden = !error || faultyEntry(error) !== null;
    byId("helper-use").hidden = byId("helper-candidates").hidden = !answer;
    if (answer) showCandidates(answer);
  });
}

const solved = () => (solution.value instanceof ApiError ? null : solution.value);

/** @param {ApiError} error */
function describeError(error) {
  const { say } = words();
  const index = faultyEntry(error);
  const reason = explain(error, worksheet.value.rules);
  if (index === null) return reason;
  if (error.code === "contradictory_history") return say.contradiction(index + 1);
  return `${say.attempt(index + 1)} ${reason}`;
}

/** @param {Solution} answer */
function showCandidates({ secrets_left, candidates }) {
  const { say } = words();
  byId("candidate-count").textContent = say.secretsLeft(secrets_left);
  byId("candidates").replaceChildren(...candidates.map((code) => html("li", {}, code)));
  byId("candidates-cut").textContent =
    candidates.length < secrets_left ? say.firstCandidates(candidates.length) : "";
}
