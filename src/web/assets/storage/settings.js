import { asOptions, asRecord, oneOf } from "./parse.js";
import { Stored } from "./stored.js";

/** The language, if the player chose one, and the options they last chose for a game. */
export const settings = new Stored("number-baseball.settings.v1", (json) => {
  const { language, options } = asRecord(json);
  return { language: oneOf(language, ["ko", "en"]) ?? null, options: asOptions(options) };
});
