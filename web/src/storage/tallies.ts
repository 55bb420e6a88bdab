// The figures of solo games, for each rule set. The browser's and the player's have this one shape.

import type { Game, Rules } from "../api/types";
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

/** By the key of their rule set. */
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

export const talliesWith = (tallies: Tallies, game: Game): Tallies => ({
  ...tallies,
  [keyOf(game)]: withGame(asTally(tallies[keyOf(game)]), game),
});

function withGame(tally: Tally, { status, attempts, hints_used }: Game): Tally {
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
