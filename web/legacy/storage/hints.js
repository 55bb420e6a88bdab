/** @import { Game, Hint } from "../api/types.js" */
import { asCount, asList, asRecord, asText } from "./parse.js";
import { Stored } from "./stored.js";

const MAX_GAMES = 20;

/** The latest hint of each game, with the number of attempts and the last guess that it followed. */
export const hints = new Stored("number-baseball.hints.v1", (json) =>
  asList(json)
    .map(asRecord)
    .map(({ game, attempts, after, hint }) => ({
      game: asText(game),
      attempts: asCount(attempts),
      after: asText(after),
      hint: asHint(hint),
    })),
);

/** @type {(json: unknown) => Hint} */
function asHint(json) {
  const { guess, secrets_left, could_win, optimal, expected_guesses, win_chance } = asRecord(json);
  return {
    guess: asText(guess),
    secrets_left: asCount(secrets_left),
    could_win: could_win === true,
    optimal: optimal === true,
    expected_guesses: typeof expected_guesses === "number" ? expected_guesses : null,
    win_chance: typeof win_chance === "number" ? win_chance : null,
  };
}

/** @param {Game} game */
const lastGuessOf = ({ history }) => history.at(-1)?.guess ?? "";

/** @type {(game: Game, hint: Hint) => void} */
export function keepHint(game, hint) {
  const kept = { game: game.id, attempts: game.attempts, after: lastGuessOf(game), hint };
  hints.update((all) => [...all.filter((old) => old.game !== game.id), kept].slice(-MAX_GAMES));
}

/**
 * A hint holds only until the next guess.
 * @param {Game | null} game
 */
export function hintFor(game) {
  const kept = hints.value.find((kept) => kept.game === game?.id);
  if (!kept || game?.status !== "playing") return null;
  return kept.attempts === game.attempts && kept.after === lastGuessOf(game) ? kept.hint : null;
}
