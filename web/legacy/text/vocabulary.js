// All the words that the page has loaded, in both languages.

import * as enDaily from "./en/daily.js";
import * as enErrors from "./en/errors.js";
import * as enLabels from "./en/labels.js";
import * as enLeagues from "./en/leagues.js";
import * as enPhrases from "./en/phrases.js";
import * as enProfile from "./en/profile.js";
import * as enRooms from "./en/rooms.js";
import * as koDaily from "./ko/daily.js";
import * as koErrors from "./ko/errors.js";
import * as koLabels from "./ko/labels.js";
import * as koLeagues from "./ko/leagues.js";
import * as koPhrases from "./ko/phrases.js";
import * as koProfile from "./ko/profile.js";
import * as koRooms from "./ko/rooms.js";

const SHARED_WORDS = {
  en: {
    ...enErrors,
    labels: {
      ...enLabels.labels,
      ...enRooms.labels,
      ...enDaily.labels,
      ...enProfile.labels,
      ...enLeagues.labels,
    },
    say: {
      ...enPhrases.say,
      ...enRooms.say,
      ...enProfile.say,
      ...enLeagues.say,
    },
  },
  ko: {
    ...koErrors,
    labels: {
      ...koLabels.labels,
      ...koRooms.labels,
      ...koDaily.labels,
      ...koProfile.labels,
      ...koLeagues.labels,
    },
    say: {
      ...koPhrases.say,
      ...koRooms.say,
      ...koProfile.say,
      ...koLeagues.say,
    },
  },
};

/**
 * @typedef {typeof SHARED_WORDS.en
 *   & typeof import("../screens/admin/words/en.js")
 *   & typeof import("../screens/daily/words/en.js")
 *   & typeof import("../screens/helper/words/en.js")
 *   & typeof import("../screens/leagues/words/en.js")
 *   & typeof import("../screens/profile/words/en.js")
 *   & typeof import("../screens/rooms/words/en.js")} Words
 * @typedef {keyof Words["labels"]} Label
 */

export const WORDS = /** @type {Record<"en" | "ko", Words>} */ (SHARED_WORDS);

/**
 * Words that one screen alone needs are in its file, so that a first visit does not wait for them.
 * The screen adds them as it loads.
 * @param {Record<"en" | "ko", { labels: object, say?: object }>} added
 */
export function addWords(added) {
  for (const tag of /** @type {const} */ (["en", "ko"])) {
    Object.assign(WORDS[tag].labels, added[tag].labels);
    Object.assign(WORDS[tag].say, added[tag].say);
  }
}
