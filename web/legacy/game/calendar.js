// Dates are texts such as `2026-12-25`, which sort as they should. A local day may have 23 or 25
// hours, so days are counted in UTC and only their beginning is looked up in the local time zone.

import { serverNow } from "../api/server-clock.js";
import { every, Observable } from "../lib/observable.js";

const DAY_MS = 86_400_000;

/** @param {number} time */
const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

/** The date in the device's time zone. */
export function today() {
  const now = new Date(serverNow());
  return utcDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/**
 * Today's date, which changes at midnight.
 * @param {AbortSignal} signal
 */
export function followDate(signal) {
  const date = new Observable(today());
  every(signal, 1000, () => date.set(today()));
  return date;
}

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => utcDate(Date.parse(date) + days * DAY_MS);

/**
 * A time with no zone is read as local. Where the clocks skip midnight, it gives the hour after.
 * @param {string} date
 */
export const secondsUntil = (date) =>
  Math.max(0, Math.ceil((Date.parse(`${date}T00:00`) - serverNow()) / 1000));

/** @type {(date: string) => string} such as `2026-12` */
export const monthOf = (date) => date.slice(0, 7);

/** @type {(month: string, months: number) => string} */
export function addMonths(month, months) {
  const first = new Date(`${month}-01`);
  return monthOf(utcDate(first.setUTCMonth(first.getUTCMonth() + months)));
}
