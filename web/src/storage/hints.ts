import type { Game, Hint } from "../api/types";
import { withLatest } from "../lib/lists";
import { count, flag, list, numberOrNull, object, text } from "./schema";
import { Stored } from "./stored";

const MAX_GAMES = 20;

const asHint = object<Hint>({
  guess: text,
  secrets_left: count,
  could_win: flag,
  optimal: flag,
  expected_guesses: numberOrNull,
  win_chance: numberOrNull,
});

/** The latest hint of each game, with the number of attempts and the last guess that it followed. */
export const hints = new Stored(
  "hints.v1",
  list(object({ game: text, attempts: count, after: text, hint: asHint })),
);

const lastGuessOf = ({ history }: Game): string => history.at(-1)?.guess ?? "";

export function keepHint(game: Game, hint: Hint): void {
  const kept = { game: game.id, attempts: game.attempts, after: lastGuessOf(game), hint };
  hints.update((all) => withLatest(all, kept, "game", MAX_GAMES));
}

/** A hint holds only until the next guess. */
export function hintFor(game: Game | null): Hint | null {
  const kept = hints.value.find((kept) => kept.game === game?.id);
  if (!kept || game?.status !== "playing") return null;
  return kept.attempts === game.attempts && kept.after === lastGuessOf(game) ? kept.hint : null;
}
