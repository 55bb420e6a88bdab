import { anyObject, asOptions, object, oneOf } from "./schema";
import { Stored } from "./stored";

/** The language, if the player has chosen one, and the options that a new game starts from. */
export const settings = new Stored(
  "settings.v2",
  object({ language: oneOf(null, "ko", "en"), options: asOptions }),
  {
    formerly: {
      names: ["settings.v1", "hard.v1"],
      migrate(json, hard) {
        const { language, options } = anyObject(json);
        return { language, options: { ...anyObject(options), hard } };
      },
    },
  },
);

/** The computer's level that was chosen last. */
export const lastLevel = new Stored("level.v1", oneOf("normal", "easy", "perfect"));

export const soundIsOn = new Stored("sound.v1", (json) => json !== false);
