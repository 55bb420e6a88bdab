// The figures that the page shows: the player's once signed in, and otherwise this browser's.

/** @import { PlayedDay } from "../api/types.js" */
import { addDays } from "../game/calendar.js";
import { days, hasEnded } from "../storage/days.js";
import { player } from "../storage/player.js";
import { browserTallies } from "../storage/stats.js";

export const soloTallies = () => (player.value.key ? player.value.tallies : browserTallies());

/**
 * The puzzles that have ended here or on another of the player's devices, by date.
 * @returns {PlayedDay[]}
 */
export function playedDays() {
  const here = days.value.filter(hasEnded).map(({ date, status, scores }) => ({
    date,
    attempts: status === "solved" ? scores.length : 0,
  }));
  const byDate = new Map([...here, ...player.value.days].map((day) => [day.date, day]));
  return [...byDate.values()].sort((a, b) => (a.date < b.date ? -1 : 1));
}

/** @param {string} date */
export const playedDay = (date) => playedDays().find((day) => day.date === date);

/**
 * Runs of solved puzzles on consecutive dates. The current one lasts until a puzzle is lost or a
 * whole date passes unsolved. After travelling west, it may end on a date later than today.
 * @param {string} today
 */
export function streaks(today) {
  let [run, longest, last] = [0, 0, ""];
  for (const { date, attempts } of playedDays()) {
    const goesOn = addDays(date, -1) === last;
    run = attempts > 0 ? (goesOn ? run : 0) + 1 : 0;
    longest = Math.max(longest, run);
    last = date;
  }
  return { current: last >= addDays(today, -1) ? run : 0, longest };
}

/**
 * The run of solved puzzles that ends on this date.
 * @param {string} date
 */
export function streakOn(date) {
  const solved = new Set(playedDays().flatMap((day) => (day.attempts > 0 ? [day.date] : [])));
  let run = 0;
  while (solved.has(addDays(date, -run))) run += 1;
  return run;
}
