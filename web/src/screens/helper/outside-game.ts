import { MAX_SOLVER_TURNS } from "../../api/limits";
import type { ScoredGuess } from "../../api/types";
import { anyObject, asOptions, count, list, object, text } from "../../storage/schema";
import { Stored } from "../../storage/stored";

const asEntries = list(object({ guess: text, ball: count, strike: count }), ({ guess }) =>
  /^\d{3,5}$/.test(guess),
);

/** What the player has told the helper about a game played elsewhere. */
export const outsideGame = new Stored(
  "helper.v2",
  object({ options: asOptions, entries: (json) => asEntries(json).slice(0, MAX_SOLVER_TURNS) }),
  {
    formerly: {
      names: ["helper.v1", "helper-limit.v1", "helper-hard.v1"],
      migrate(json, max_attempts, hard) {
        const { rules, entries } = anyObject(json);
        return { options: { ...anyObject(rules), max_attempts, hard }, entries };
      },
    },
  },
);

export function editEntries(change: (entries: ScoredGuess[]) => ScoredGuess[]): void {
  outsideGame.update((game) => ({ ...game, entries: change(game.entries) }));
}

export function isOutOfAttempts(): boolean {
  const { options, entries } = outsideGame.value;
  return options.max_attempts !== null && entries.length >= options.max_attempts;
}

/** The attempt that found the secret within the limit, or 0. */
export function winningAttempt(): number {
  const { options, entries } = outsideGame.value;
  const inTime = entries.slice(0, options.max_attempts ?? entries.length);
  return inTime.findIndex(({ strike }) => strike === options.length) + 1;
}
