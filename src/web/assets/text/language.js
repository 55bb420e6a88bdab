/** @import { Rules } from "../api/types.js" */
/** @import { ApiError } from "../api/request.js" */
import { find } from "../lib/dom.js";
import { Observable, watch, WHOLE_VISIT } from "../lib/observable.js";
import { settings } from "../storage/settings.js";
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

const WORDS = /** @type {Record<"en" | "ko", Words>} */ (SHARED_WORDS);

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

/** The player's choice, or else the first of the browser's languages that the page speaks. */
function preferredLanguage() {
  const spoken = navigator.languages.find((tag) => /^(ko|en)\b/i.test(tag)) ?? "en";
  return settings.value.language ?? (/^ko/i.test(spoken) ? "ko" : "en");
}

export const language = new Observable(preferredLanguage());

/** @param {Label} label */
export const inEveryLanguage = (label) => Object.values(WORDS).map(({ labels }) => labels[label]);

export const words = () => WORDS[language.value];

/**
 * Words an error from its code. The server's `detail` is English and meant for programmers, so it
 * is shown only for a code that the page has no words for, such as one of a later release.
 * @param {ApiError} error
 * @param {Rules} [rules] needed where a code may be at fault
 */
export function explain({ code, status, detail, ruling }, rules = settings.value.options) {
  const { errors, ruledOut, unknownError } = words();
  if (ruling) return ruledOut(ruling);
  const known = new Map(Object.entries(errors)).get(code);
  return known ? known(rules) : unknownError(status, detail);
}

/** Fills in the page's fixed text, and makes the language switch work. */
export function mountLanguage() {
  const button = find("#language", HTMLElement);
  const other = () => (language.value === "ko" ? "en" : "ko");
  button.addEventListener("click", () => {
    settings.update((saved) => ({ ...saved, language: other() }));
  });
  settings.subscribe(WHOLE_VISIT, () => language.set(preferredLanguage()));
  watch(WHOLE_VISIT, [language], () => {
    document.documentElement.lang = language.value;
    button.lang = other();
    applyLabels("data-text", (element, label) => (element.textContent = label));
    applyLabels("data-label", (element, label) => element.setAttribute("aria-label", label));
  });
}

/**
 * @param {string} attribute whose value names a label
 * @param {(element: Element, label: string) => void} apply
 */
function applyLabels(attribute, apply) {
  const labels = new Map(Object.entries(words().labels));
  for (const element of document.querySelectorAll(`[${attribute}]`)) {
    const name = element.getAttribute(attribute) ?? "";
    const label = labels.get(name);
    if (label === undefined) throw new Error(`no label is named ${name}`);
    apply(element, label);
  }
}
