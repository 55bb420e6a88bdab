// The figures that the page shows: the player's record, and what this browser has beyond it.

import { computed } from "@preact/signals-core";
import type { PlayedDay } from "../api/types";
import { addDays } from "../game/calendar";
import { days, hasEnded } from "../storage/days";
import { player } from "../storage/player";
import { stats } from "../storage/stats";
import { addTallies } from "../storage/tallies";
import { missingFrom, sumOf } from "./ledger";

export const soloTallies = computed(() => {
  const { seen } = player.value;
  return addTallies(seen.tallies, sumOf(missingFrom(seen, stats.value)));
});

/** The puzzles that have ended here or on another of the player's devices, by date. */
export const playedDays = computed((): PlayedDay[] => {
  const here = days.value.filter(hasEnded).map(({ date, status, scores }) => ({
    date,
    attempts: status === "solved" ? scores.length : 0,
  }));
  const byDate = new Map([...here, ...player.value.seen.days].map((day) => [day.date, day]));
  return [...byDate.values()].sort((a, b) => (a.date < b.date ? -1 : 1));
});

export const playedDay = (date: string): PlayedDay | undefined =>
  playedDays.value.find((day) => day.date === date);

/**
 * Runs of solved puzzles on consecutive dates. The current one lasts until a puzzle is lost or a
 * whole date passes unsolved. After travelling west, it may end on a date later than today.
 */
export function streaks(today: string): { current: number; longest: number } {
  let [run, longest, last] = [0, 0, ""];
  for (const { date, attempts } of playedDays.value) {
    const goesOn = addDays(date, -1) === last;
    run = attempts > 0 ? (goesOn ? run : 0) + 1 : 0;
    longest = Math.max(longest, run);
    last = date;
  }
  return { current: last >= addDays(today, -1) ? run : 0, longest };
}

/** The run of solved puzzles that ends on this date. */
export function streakOn(date: string): number {
  const solved = new Set(playedDays.value.filter((day) => day.attempts > 0).map((day) => day.date));
  let run = 0;
  while (solved.has(addDays(date, -run))) run += 1;
  return run;
}
