import type { Game } from "../api/types";
import { recordStart, wasPlayedElsewhere } from "./own-moves";
import { list, object, text } from "./schema";
import { Stored } from "./stored";
import { addTallies, asTallies, talliesOf } from "./tallies";

const MAX_OPEN_GAMES = 200;

/**
 * `open` lists the games begun in this browser with a random secret and not yet counted. A game
 * leaves it in the same write that counts it, so no reload or second tab can count it again.
 */
const asStats = object({ open: list(text, Boolean), tallies: asTallies });
type Stats = ReturnType<typeof asStats>;

/** Release 1.2 kept hard games apart from the others. */
export function joinStats(oneJson: unknown, otherJson: unknown): Stats {
  const [one, other] = [asStats(oneJson), asStats(otherJson)];
  return { open: [...one.open, ...other.open], tallies: addTallies(one.tallies, other.tallies) };
}

/** This browser's own statistics. */
export const stats = new Stored("stats.v2", asStats, {
  formerly: { names: ["stats.v1", "hard-stats.v1"], migrate: joinStats, merge: joinStats },
});

/** For a game whose secret nobody chose. */
export function countWhenFinished(game: Game): void {
  recordStart(game);
  stats.update(({ open, tallies }) => ({
    open: [...open, game.id].slice(-MAX_OPEN_GAMES),
    tallies,
  }));
}

export const forgetOpenGame = (gone: string): void =>
  stats.update(({ open, tallies }) => ({ open: open.filter((id) => id !== gone), tallies }));

/**
 * Counts a game that has ended with this browser's moves alone, and says whether it has. Any other
 * game stays open, since another tab's record of its move may still be on its way.
 */
export function keepScore(game: Game): boolean {
  const { open, tallies } = stats.latest();
  if (game.status === "playing" || !open.includes(game.id) || wasPlayedElsewhere(game))
    return false;
  stats.set({
    open: open.filter((id) => id !== game.id),
    tallies: addTallies(tallies, talliesOf(game)),
  });
  return true;
}
