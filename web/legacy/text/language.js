/** @import { Rules } from "../api/types.js" */
/** @import { ApiError } from "../api/request.js" */
/** @import { Label } from "./vocabulary.js" */
import { Observable } from "../lib/observable.js";
import { settings } from "../storage/settings.js";
import { WORDS } from "./vocabulary.js";

/** The player's choice, or else the first of the browser's languages that the page speaks. */
export function preferredLanguage() {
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
