/** @import { Options } from "../api/types.js" */
import { asOptions, asRecord, oneOf } from "./parse.js";
import { Stored } from "./stored.js";

/** The language, if the player chose one, and the options they last chose for a game but `hard`. */
export const settings = new Stored("number-baseball.settings.v1", (json) => {
  const { language, options } = asRecord(json);
  /** @type {Options} */
  const withoutHard = { ...asOptions(options), hard: undefined };
  return { language: oneOf(language, ["ko", "en"]) ?? null, options: withoutHard };
});

const prefersHard = new Stored("number-baseball.hard.v1", (json) => json === true);

/** The options that a new game starts from. */
export const usualOptions = () => asOptions({ ...settings.value.options, hard: prefersHard.value });

/** @param {Options} options */
export function rememberOptions({ hard = false, ...options }) {
  settings.update((saved) => ({ ...saved, options }));
  prefersHard.update(() => hard);
}
