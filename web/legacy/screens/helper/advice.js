import { ApiError } from "../../api/request.js";
import { html, setText } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { attemptLimit, isOutOfAttempts, worksheet } from "./worksheet.js";
import { describeAdvice } from "../../text/advice.js";
import { button, worded } from "../../text/elements.js";
import { explain, language, words } from "../../text/language.js";
import { showInBulbs } from "../../views/bulbs.js";
import { faultyEntry, isContradiction, solution, solveAgain, suspects } from "./solution.js";

const answered = () => (solution.value instanceof ApiError ? null : solution.value);

/** The index of the entry that found the secret within the limit on attempts, or -1. */
function winningEntry() {
  const { rules, entries } = worksheet.value;
  const inTime = entries.slice(0, attemptLimit.value ?? entries.length);
  return inTime.findIndex(({ strike }) => strike === rules.length);
}

/**
 * The best next guess, or what is wrong.
 * @type {(signal: AbortSignal, suggest: (guess: string) => void) => HTMLElement}
 */
export function adviceBoard(signal, suggest) {
  const caption = html("h2", { class: "caption" });
  const code = html("div", { id: "helper-code", class: "bulbs", role: "img" });
  const quality = html("p", { id: "helper-quality" });
  const problem = html("p", { id: "helper-error", role: "alert" });
  const useIt = button("useHint", () => suggest(answered()?.guess ?? ""));
  const retry = button("tryAgain", solveAgain);

  watch(signal, [solution, suspects, language], () => {
    const { labels, say } = words();
    const answer = answered();
    const error = solution.value instanceof ApiError ? solution.value : null;
    const isWon = answer !== null && winningEntry() >= 0;
    const isLost = answer !== null && !isWon && isOutOfAttempts();

    if (isWon) {
      caption.textContent = labels.secret;
      setText(quality, say.sharedWin(winningEntry() + 1));
    } else if (isLost) {
      caption.textContent = labels.secret;
      setText(quality, labels.lost);
    } else {
      caption.textContent = answer && !answer.optimal ? labels.suggestedGuess : labels.nextGuess;
      setText(quality, answer ? describeAdvice(answer) : error ? "" : labels.thinking);
    }
    quality.classList.toggle("progress", solution.value === null);
    const shown = isLost ? null : answer?.guess;
    showInBulbs(code, shown ?? "?".repeat(worksheet.value.rules.length));
    setText(problem, error ? describeError(error) : "");
    retry.hidden = !error || faultyEntry(error) !== null;
    useIt.hidden = !answer || isWon || isLost;
  });
  const advice = html("div", { class: "stack", role: "status" }, code, quality);
  return html("section", { class: "board helper-board" }, caption, advice, problem, useIt, retry);
}

/** @param {ApiError} error */
function describeError(error) {
  const { labels, say } = words();
  const index = faultyEntry(error);
  const reason = explain(error, worksheet.value.rules);
  if (index === null) return reason;
  if (!isContradiction(error)) return `${say.attempt(index + 1)} ${reason}`;
  return suspects.value ? say.suspects(suspects.value.map((at) => at + 1)) : labels.findingSlip;
}

/** @param {AbortSignal} signal */
export function candidatesCard(signal) {
  const count = html("p", { id: "candidate-count", class: "muted" });
  const list = html("ul", { id: "candidates", class: "code" });
  const cut = html("p", { class: "fine" });
  const heading = html("div", { class: "heading" }, worded("h2", "candidates"), count);
  const card = html("section", { class: "card" }, heading, list, cut);

  watch(signal, [solution, language], () => {
    const answer = answered();
    card.hidden = !answer || winningEntry() >= 0;
    if (!answer) return;
    const { say } = words();
    const { secrets_left, candidates } = answer;
    count.textContent = say.secretsLeft(secrets_left);
    list.replaceChildren(...candidates.map((code) => html("li", {}, code)));
    cut.textContent =
      candidates.length < secrets_left ? say.firstCandidates(candidates.length) : "";
  });
  return card;
}
