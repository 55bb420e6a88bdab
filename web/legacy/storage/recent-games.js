/** @import { Game } from "../api/types.js" */
import { asList, asRecord, asText } from "./parse.js";
import { Stored } from "./stored.js";

const MAX_GAMES = 10;

/** The solo and daily games in which a guess was made last. `daily` is a puzzle's date, or empty. */
export const recentGames = new Stored("number-baseball.recent.v1", (json) =>
  asList(json)
    .map(asRecord)
    .map(({ game, daily }) => ({ game: asText(game), daily: asText(daily) }))
    .filter(({ game }) => game),
);

/** @param {Game} game */
export function noteRecentGame({ id, room, league, daily = "", attempts }) {
  if (room || league || attempts === 0 || recentGames.value.at(-1)?.game === id) return;
  recentGames.update((games) =>
    [...games.filter(({ game }) => game !== id), { game: id, daily }].slice(-MAX_GAMES),
  );
}

/** @param {string} id */
export const forgetRecentGame = (id) =>
  recentGames.update((games) => games.filter(({ game }) => game !== id));
