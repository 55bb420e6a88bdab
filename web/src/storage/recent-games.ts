import type { Game } from "../api/types";
import { withLatest } from "../lib/lists";
import { list, object, text } from "./schema";
import { Stored } from "./stored";

const MAX_GAMES = 10;

/** The solo and daily games in which a guess was made last. `daily` is a puzzle's date, or empty. */
export const recentGames = new Stored(
  "recent.v1",
  list(object({ game: text, daily: text }), ({ game }) => game),
);

export function noteRecentGame(game: Game): void {
  const { id, room, league, attempts } = game;
  // A practice game is opened by its id, as a solo game is.
  const daily = game.practice ? "" : (game.daily ?? "");
  if (room || league || attempts === 0 || recentGames.value.at(-1)?.game === id) return;
  recentGames.update((all) => withLatest(all, { game: id, daily }, "game", MAX_GAMES));
}

export const forgetRecentGame = (id: string): void =>
  recentGames.update((all) => all.filter(({ game }) => game !== id));
