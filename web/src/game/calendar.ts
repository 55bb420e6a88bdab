// Dates are texts such as `2026-12-25`, which sort as they should. A local day may have 23 or 25
// hours, so days are counted in UTC and only their beginning is looked up in the local time zone.

import { serverNow } from "../api/server-clock";

const DAY_MS = 86_400_000;

const utcDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The date in the device's time zone. */
export function today(): string {
  const now = new Date(serverNow());
  return utcDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const addDays = (date: string, days: number): string =>
  utcDate(Date.parse(date) + days * DAY_MS);

/** `Date.parse` alone would take February 30. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && addDays(text, 0) === text;

/** A time with no zone is read as local. Where the clocks skip midnight, it gives the hour after. */
export const secondsUntil = (date: string): number =>
  Math.max(0, Math.ceil((Date.parse(`${date}T00:00`) - serverNow()) / 1000));

/** A month is a text such as `2026-12`. */
export const monthOf = (date: string): string => date.slice(0, 7);

export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  return monthOf(utcDate(first.setUTCMonth(first.getUTCMonth() + months)));
}
