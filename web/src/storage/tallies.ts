// The figures of solo games, for each rule set. The browser's and the player's have this one shape.

import type { Game, Rules } from "../api/types";
import { sum, times } from "../lib/lists";
import { anyObject, asRules, count, countOrNull, listOfLength, object } from "./schema";

/** Wins in this many attempts or more share the histogram's last bar. */
const HISTOGRAM_BARS = 12;
const RULE_SET_KEY = /^[345]-(anywhere|not_first|never)-(distinct|repeats)(-hard)?$/;

export const asTally = object({
  /** Finished games, won or not. */
  played: count,
  /** The sum over all wins. */
  attempts: count,
  /** The fewest attempts in a win with no hint. */
  best: countOrNull,
  /** Wins in 1, 2, 3… attempts. */
  histogram: listOfLength(HISTOGRAM_BARS, count),
});
type Tally = ReturnType<typeof asTally>;

/** By the key of their rule set, such as `3-anywhere-distinct` or `4-never-repeats-hard`. */
export type Tallies = Record<string, Tally>;

export function asTallies(json: unknown): Tallies {
  const known = Object.entries(anyObject(json)).filter(([key]) => RULE_SET_KEY.test(key));
  return Object.fromEntries(known.map(([key, tally]) => [key, asTally(tally)]));
}

export const keyOf = ({ length, zero, repeats, hard }: Rules): string =>
  `${length}-${zero}-${repeats ? "repeats" : "distinct"}${hard ? "-hard" : ""}`;

export function rulesOfKey(key: string): Rules {
  const [length, zero, digits, mode] = key.split("-");
  const [repeats, hard] = [digits === "repeats", mode === "hard"];
  return asRules({ length: Number(length), zero, repeats, hard });
}

export const gamesIn = (tallies: Tallies): number =>
  sum(Object.values(tallies).map(({ played }) => played));

export function addTallies(one: Tallies, other: Tallies): Tallies {
  const sums = Object.entries(other).map(([key, tally]) => [key, add(asTally(one[key]), tally)]);
  return { ...one, ...Object.fromEntries(sums) };
}

const add = (one: Tally, other: Tally): Tally => ({
  played: one.played + other.played,
  attempts: one.attempts + other.attempts,
  best: one.best && other.best ? Math.min(one.best, other.best) : (one.best ?? other.best),
  histogram: one.histogram.map((wins, index) => wins + (other.histogram[index] ?? 0)),
});

/** The tallies of one finished game. */
export function talliesOf(game: Game): Tallies {
  const attempts = game.status === "solved" ? game.attempts : 0;
  const bar = Math.min(attempts, HISTOGRAM_BARS) - 1;
  const histogram = times(HISTOGRAM_BARS, (index) => (index === bar ? 1 : 0));
  const best = game.hints_used === 0 && attempts > 0 ? attempts : null;
  return { [keyOf(game)]: { played: 1, attempts, best, histogram } };
}
