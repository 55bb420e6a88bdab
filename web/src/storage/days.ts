// This browser's game on each date.

import type { Game, Score } from "../api/types";
import { count, date, list, object, text } from "./schema";
import { Stored } from "./stored";

export const PUZZLE_DIGITS = 4;

function asScore(json: unknown): Score {
  const { ball, strike } = object({ ball: count, strike: count })(json);
  const strikes = Math.min(strike, PUZZLE_DIGITS);
  return { ball: Math.min(ball, PUZZLE_DIGITS - strikes), strike: strikes };
}

const asDay = object({
  date,
  game: text,
  status: (json) => text(json) || "playing",
  /** These are kept, since a result outlives its game on the server. */
  scores: list(asScore),
});
export type Day = ReturnType<typeof asDay>;

/** In the order of their dates. There is at most one a day, so none is ever dropped. */
export const days = new Stored(
  "daily.v1",
  list(asDay, ({ date, game }) => date && game),
);

export const dayOn = (date: string, all = days.value): Day | undefined =>
  all.find((day) => day.date === date);

export const hasEnded = (day?: Day): boolean => day !== undefined && day.status !== "playing";

export function recordDay({ id, daily: date, status, history }: Game): void {
  if (!date) return;
  const day = { date, game: id, status, scores: history.map(asScore) };
  days.update((all) =>
    [...all.filter((other) => other.date !== date), day].sort((a, b) =>
      a.date.localeCompare(b.date),
    ),
  );
}

export const forgetDay = (date: string): void =>
  days.update((all) => all.filter((day) => day.date !== date));
