// This browser's game on each date.

/** @import { Game } from "../api/types.js" */
import { asCount, asList, asRecord, asText, isDate } from "./parse.js";
import { Stored } from "./stored.js";

const MAX_DAYS = 1000;

/** @typedef {{ date: string, game: string, status: string, scores: { ball: number, strike: number }[] }} Day */

/** By date. The scores are kept, since a result outlives its game on the server. */
export const days = new Stored("number-baseball.daily.v1", (json) =>
  asList(json)
    .map(asRecord)
    .map(({ date, game, status, scores }) => ({
      date: asText(date),
      game: asText(game),
      status: asText(status) || "playing",
      scores: asList(scores).map(asRecord).map(asScore),
    }))
    .filter(({ date, game }) => game && isDate(date)),
);

/** @param {Record<string, unknown>} json */
function asScore({ ball, strike }) {
  const strikes = Math.min(asCount(strike), 4);
  return { ball: Math.min(asCount(ball), 4 - strikes), strike: strikes };
}

/** @param {string} date */
export const dayOn = (date) => days.latest().find((day) => day.date === date);

/** @type {(day: Day | undefined) => boolean} */
export const hasEnded = (day) => day !== undefined && day.status !== "playing";

/** @param {Game} game */
export function recordDay({ id, daily: date, status, history }) {
  if (!date) return;
  const scores = history.map(({ ball, strike }) => ({ ball, strike }));
  days.update((all) =>
    [...all.filter((day) => day.date !== date), { date, game: id, status, scores }]
      .sort((a, b) => a.date.localeCompare(b.date))
      .slice(-MAX_DAYS),
  );
}

/** @param {string} date */
export const forgetDay = (date) => days.update((all) => all.filter((day) => day.date !== date));
