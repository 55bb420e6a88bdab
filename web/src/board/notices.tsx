import type { JSX } from "preact";
import type { Board } from "../game/board";
import { listGuesses } from "../game/notation";
import { joined, sentences } from "../text/compose";
import { explain, words } from "../text/language";

/** What has gone wrong, and what the player is waiting for. */
export function Notices({ board }: { board: Board }): JSX.Element {
  const { say } = words();
  const failure = board.failure.value;
  const news = failure?.isInDoubt ? { ...say.failed, ...say.inDoubt } : say.failed;
  const failed = failure && `${news[failure.action]} ${explain(failure.error, board.options)}`;
  return (
    <>
      <p id="notice" class="problem" role="alert">
        {joined("\n", [failed, ...guessProblems(board)])}
      </p>
      <p class="progress" role="status">
        {sentences(...board.errands.running.value.map(({ id }) => say.doing[id]))}
      </p>
    </>
  );
}

/** A line for each reason, which names the guesses that it is about. */
function guessProblems({ guesses, options }: Board): string[] {
  const error = guesses.state.value.pitch?.error;
  const unanswered = error
    ? guesses.waiting.value.map(({ text }) => ({ text, reason: error }))
    : [];
  const rulings = new Set<string>();
  const textsByReason = new Map<string, string[]>();
  for (const { text, reason } of [...guesses.refused.value, ...unanswered]) {
    const why = explain(reason, options);
    // A ruling names its guess itself.
    if (typeof reason === "object" && reason.ruling) rulings.add(why);
    else textsByReason.set(why, [...(textsByReason.get(why) ?? []), text]);
  }
  return [...rulings, ...[...textsByReason].map(([why, texts]) => `${listGuesses(texts)}: ${why}`)];
}
