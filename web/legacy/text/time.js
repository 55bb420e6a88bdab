import { language } from "./language.js";

/**
 * A time left or taken, as `4:05` or `13:04:05`.
 * @param {number} seconds a whole number
 */
export function clockText(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} count */
  const twoDigits = (count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/**
 * A time limit in the largest unit that it is a whole number of.
 * @param {number} seconds
 */
export function durationText(seconds) {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString(language.value, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

/**
 * A moment in the device's time zone.
 * @param {string} timestamp
 */
export const momentText = (timestamp) =>
  new Date(timestamp).toLocaleString(language.value, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });

/** @param {string} date as `2026-12-25` */
export const dateText = (date) =>
  new Date(date).toLocaleDateString(language.value, {
    month: "short",
    day: "numeric",
    timeZone: "UTC",
  });

/** @param {string} month as `2026-12` */
export const monthText = (month) =>
  new Date(`${month}-01`).toLocaleDateString(language.value, {
    year: "numeric",
    month: "long",
    timeZone: "UTC",
  });
