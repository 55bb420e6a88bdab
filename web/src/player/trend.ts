// What a player's totals by the month show, and what is too little to show anything.

import type { MonthTally } from "../api/types";
import { sum } from "../lib/lists";

/** Fewer games than this say little about their player. */
export const ENOUGH_GAMES = 10;

/** The totals hold no variance, so a game's attempts are taken to have this standard deviation. */
const SPREAD = 1.5;

/** Unsolved games are the long ones, so a month with more of them has an average that looks better. */
const SOLVED_SHARES_WITHIN = 0.15;

export type Totals = Pick<MonthTally, "month" | "played" | "won" | "attempts">;

export const averageOf = ({ attempts, won }: Totals): number => attempts / won;

/** Adds the tallies of each month up. They keep their order, which is the oldest first. */
export function byMonth(tallies: MonthTally[]): Totals[] {
  return [...new Set(tallies.map(({ month }) => month))].map((month) => {
    const total = (field: "played" | "won" | "attempts") =>
      sum(tallies.filter((tally) => tally.month === month).map((tally) => tally[field]));
    return { month, played: total("played"), won: total("won"), attempts: total("attempts") };
  });
}

export interface Trend {
  from: string;
  to: string;
  /** In attempts a game. Less is better. */
  change: number;
  /** The change is within two standard errors. */
  mayBeLuck: boolean;
  isComparable: boolean;
}

/** Compares the first month that has enough solved games with the last, if there are two. */
export function trendOf(months: Totals[]): Trend | null {
  const [first, ...later] = months.filter(({ won }) => won >= ENOUGH_GAMES);
  const last = later.at(-1);
  if (!first || !last) return null;
  const change = averageOf(last) - averageOf(first);
  const standardError = SPREAD * Math.sqrt(1 / first.won + 1 / last.won);
  const mayBeLuck = Math.abs(change) < 2 * standardError;
  const shareChange = last.won / last.played - first.won / first.played;
  const isComparable = Math.abs(shareChange) <= SOLVED_SHARES_WITHIN;
  return { from: first.month, to: last.month, change, mayBeLuck, isComparable };
}
