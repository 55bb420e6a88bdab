// A round's address names its league and its number, since a league's link is meant to be passed on
// and a game's id is a key. This finds the game behind such an address.

/** @import { Game } from "../api/types.js" */
import { profile } from "../player/profile.js";
import { player } from "../storage/player.js";

/**
 * The rounds of this visit, which a reading of the profile may not have yet.
 * @type {{ league?: string, round?: number, game: string, key: string }[]}
 */
const opened = [];

/** @param {Game} game */
export const noteLeagueRound = (game) =>
  opened.push({ ...game, game: game.id, key: player.value.key });

/** @type {(code: string, number: number) => string | undefined} */
export function gameOfRound(code, number) {
  const { open = [], results = [] } = profile.value ?? {};
  const own = opened.filter(({ key }) => key === player.value.key);
  const known = [...own, ...open, ...results];
  return known.find(({ league, round }) => league === code && round === number)?.game;
}
