import { language } from "./language";

/** A whole number of seconds, as `4:05` or `13:04:05`. */
export function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (count: number) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** A time limit in the largest unit that it is a whole number of. */
export function durationText(seconds: number): string {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  const format = { style: "unit", unit, unitDisplay: "long" } as const;
  return (seconds / size).toLocaleString(language.value, format);
}

/** A moment in the device's time zone. */
export const momentText = (timestamp: string, year?: "numeric"): string =>
  new Date(timestamp).toLocaleString(language.value, {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });

export const momentWithYearText = (timestamp: string): string => momentText(timestamp, "numeric");

const inUtc = (date: string, format: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(language.value, { ...format, timeZone: "UTC" });

export const dateText = (date: string): string => inUtc(date, { month: "short", day: "numeric" });

export const fullDateText = (date: string): string => inUtc(date, { dateStyle: "long" });

export const shortMonthText = (month: string): string =>
  inUtc(`${month}-01`, { year: "numeric", month: "short" });

export const weekdayText = (date: string): string => inUtc(date, { weekday: "narrow" });

export const monthText = (month: string): string =>
  inUtc(`${month}-01`, { year: "numeric", month: "long" });
