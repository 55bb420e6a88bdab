// Storage may hold anything. Each of these makes a usable value out of it.

/** @import { Options, Rules } from "../api/types.js" */
import { MAX_ATTEMPTS } from "../api/limits.js";

/** @type {(json: unknown) => Record<string, unknown>} */
export const asRecord = (json) => (typeof json === "object" ? { ...json } : {});

/** @type {(json: unknown) => unknown[]} */
export const asList = (json) => (Array.isArray(json) ? json : []);

/** @type {(json: unknown) => string} */
export const asText = (json) => (typeof json === "string" ? json : "");

/** @type {(json: unknown) => number} */
export const asCount = (json) =>
  typeof json === "number" && Number.isSafeInteger(json) && json > 0 ? json : 0;

/** @param {string} text */
export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0;

/**
 * @template const T
 * @param {unknown} json
 * @param {T[]} choices
 */
export const oneOf = (json, choices) => choices.find((choice) => choice === json);

/** @type {(json: unknown) => Rules} */
export function asRules(json) {
  const { length, zero, repeats, hard } = asRecord(json);
  return {
    length: oneOf(length, [4, 5]) ?? 3,
    zero: oneOf(zero, ["not_first", "never"]) ?? "anywhere",
    repeats: repeats === true,
    hard: hard === true,
  };
}

/** @type {(json: unknown) => Options} */
export function asOptions(json) {
  const limit = asCount(asRecord(json).max_attempts);
  return { ...asRules(json), max_attempts: limit > 0 && limit <= MAX_ATTEMPTS ? limit : null };
}
