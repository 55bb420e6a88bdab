/** @import { ScoredGuess } from "../../api/types.js" */
import { asCount, asList, asOptions, asRecord, asRules, asText } from "../../storage/parse.js";
import { Stored } from "../../storage/stored.js";

/** The longest history that the solver takes. */
export const MAX_ENTRIES = 100;

/** What the player has told the helper about a game played elsewhere. */
export const worksheet = new Stored("number-baseball.helper.v1", (json) => {
  const { rules, entries } = asRecord(json);
  return {
    rules: /** @type {import("../../api/types.js").Rules} */ ({
      ...asRules(rules),
      hard: undefined,
    }),
    entries: asList(entries)
      .map(asRecord)
      .map(({ guess, ball, strike }) => ({
        guess: asText(guess),
        ball: asCount(ball),
        strike: asCount(strike),
      }))
      .filter(({ guess }) => /^\d{3,5}$/.test(guess))
      .slice(0, MAX_ENTRIES),
  };
});

/** That game's limit on attempts, or `null`. */
export const attemptLimit = new Stored(
  "number-baseball.helper-limit.v1",
  (json) => asOptions({ max_attempts: json }).max_attempts,
);

/** Whether that game is played in hard mode. */
export const isHard = new Stored("number-baseball.helper-hard.v1", (json) => json === true);

export const chosenOptions = () =>
  asOptions({ ...worksheet.value.rules, hard: isHard.value, max_attempts: attemptLimit.value });

export const isOutOfAttempts = () =>
  attemptLimit.value !== null && worksheet.value.entries.length >= attemptLimit.value;

/** @param {(entries: ScoredGuess[]) => ScoredGuess[]} change */
export function editEntries(change) {
  worksheet.update((sheet) => ({ ...sheet, entries: change(sheet.entries) }));
}
