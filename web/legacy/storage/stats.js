/** @import { Game, Rules } from "../api/types.js" */
import { recordStart, wasPlayedElsewhere } from "./own-moves.js";
import { asCount, asList, asRecord, asRules, asText } from "./parse.js";
import { Stored } from "./stored.js";

/** Wins in this many attempts or more share the histogram's last bar. */
const HISTOGRAM_BARS = 12;
const MAX_OPEN_GAMES = 200;
const RULE_SET_KEY = /^[345]-(anywhere|not_first|never)-(distinct|repeats)(-hard)?$/;

/**
 * @typedef {object} Tally
 * @property {number} played finished games, won or not
 * @property {number} attempts the sum over all wins
 * @property {number | null} best the fewest attempts in a win with no hint
 * @property {number[]} histogram wins in 1, 2, 3… attempts
 */

/** @typedef {Record<string, Tally>} Tallies by the key of their rule set */

export const stats = new Stored("number-baseball.stats.v1", asStats);
/** Hard games are stored under a key of their own. */
export const hardStats = new Stored("number-baseball.hard-stats.v1", asStats);

/** @param {Rules} rules */
const statsFor = ({ hard }) => (hard ? hardStats : stats);

export const browserTallies = () => ({ ...stats.value.tallies, ...hardStats.value.tallies });
export const uncountedGames = () => [...stats.latest().open, ...hardStats.latest().open];

/**
 * `open` lists the games begun in this browser with a random secret and not yet counted. A game
 * leaves it in the same write that counts it, so no reload or second tab can count it again.
 * @param {unknown} json
 */
function asStats(json) {
  const { open, tallies } = asRecord(json);
  return { open: asList(open).map(asText).filter(Boolean), tallies: asTallies(tallies) };
}

/** @type {(json: unknown) => Tallies} */
export function asTallies(json) {
  const known = Object.entries(asRecord(json)).filter(([key]) => RULE_SET_KEY.test(key));
  return Object.fromEntries(known.map(([key, tally]) => [key, asTally(tally)]));
}

/** @type {(json: unknown) => Tally} */
export function asTally(json) {
  const { played, attempts, best, histogram } = asRecord(json);
  const bars = asList(histogram);
  return {
    played: asCount(played),
    attempts: asCount(attempts),
    best: asCount(best) || null,
    histogram: Array.from({ length: HISTOGRAM_BARS }, (_, index) => asCount(bars[index])),
  };
}

/** @param {Rules} rules */
export const keyOf = ({ length, zero, repeats, hard }) =>
  `${length}-${zero}-${repeats ? "repeats" : "distinct"}${hard ? "-hard" : ""}`;

/** @param {string} key as `keyOf` makes it */
export function rulesOfKey(key) {
  const [length, zero, digits, mode] = key.split("-");
  const [repeats, hard] = [digits === "repeats", mode === "hard"];
  return asRules({ length: Number(length), zero, repeats, hard });
}

/** @param {Game} game one whose secret nobody chose */
export function countWhenFinished(game) {
  recordStart(game);
  statsFor(game).update(({ open, tallies }) => ({
    open: [...open, game.id].slice(-MAX_OPEN_GAMES),
    tallies,
  }));
}

/**
 * Counts a game that has ended, and strikes off one in which another browser has made a move.
 * @param {Game} game
 * @returns {boolean} whether the game has just been counted
 */
export function keepScore(game) {
  if (!statsFor(game).latest().open.includes(game.id)) return false;
  const isOwn = !wasPlayedElsewhere(game);
  if (isOwn && game.status === "playing") return false;
  statsFor(game).update(({ open, tallies }) => ({
    open: open.filter((id) => id !== game.id),
    tallies: isOwn && open.includes(game.id) ? talliesWith(tallies, game) : tallies,
  }));
  return isOwn;
}

/** @type {(tallies: Tallies, game: Game) => Tallies} */
export const talliesWith = (tallies, game) => ({
  ...tallies,
  [keyOf(game)]: withGame(asTally(tallies[keyOf(game)]), game),
});

/** @type {(tally: Tally, game: Game) => Tally} */
function withGame(tally, { status, attempts, hints_used }) {
  const played = tally.played + 1;
  if (status !== "solved") return { ...tally, played };
  const bar = Math.min(attempts, HISTOGRAM_BARS) - 1;
  return {
    played,
    attempts: tally.attempts + attempts,
    best: hints_used > 0 ? tally.best : Math.min(tally.best ?? attempts, attempts),
    histogram: tally.histogram.map((wins, index) => (index === bar ? wins + 1 : wins)),
  };
}
