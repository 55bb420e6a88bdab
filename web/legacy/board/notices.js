/** @import { Board } from "../game/board.js" */
/** @import { Refused } from "../game/guess-queue.js" */
import { ApiError } from "../api/request.js";
import { listGuesses } from "../game/notation.js";
import { html, setText } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { explain, language, words } from "../text/language.js";

/**
 * What has gone wrong, and what the player is waiting for.
 * @type {(board: Board, signal: AbortSignal) => HTMLElement[]}
 */
export function notices(board, signal) {
  const { guesses, errands, failure } = board;
  const problems = html("p", { id: "notice", class: "problem", role: "alert" });
  const progress = html("p", { class: "progress", role: "status" });

  watch(signal, [guesses.refused, guesses.waiting, guesses.state, failure, language], () => {
    const failed = failure.value;
    const lines = [
      failed && `${words().say.failed[failed.action]} ${explain(failed.error, board.options)}`,
      ...guessProblems(board),
    ];
    setText(problems, lines.filter(Boolean).join("\n"));
  });
  watch(signal, [errands.running, language], () => {
    setText(progress, errands.running.value.map(({ id }) => words().say.doing[id]).join(" "));
  });
  return [problems, progress];
}

/**
 * A line for each reason, which names the guesses that it is about.
 * @param {Board} board
 */
function guessProblems({ guesses, options }) {
  const error = guesses.state.value.pitch?.error;
  const unanswered = error
    ? guesses.waiting.value.map(({ text }) => ({ text, reason: error }))
    : [];
  /** @type {Map<string, string[]>} */
  const textsByReason = new Map();
  /** @type {Pick<Refused, "text" | "reason">[]} */
  const troubled = [...guesses.refused.value, ...unanswered];
  const rulings = new Set();
  for (const { text, reason } of troubled) {
    const why = reason instanceof ApiError ? explain(reason, options) : words().labels[reason];
    // A ruling names its guess itself.
    if (reason instanceof ApiError && reason.ruling) rulings.add(why);
    else textsByReason.set(why, [...(textsByReason.get(why) ?? []), text]);
  }
  return [...rulings, ...[...textsByReason].map(([why, texts]) => `${listGuesses(texts)}: ${why}`)];
}
