import { computed } from "@preact/signals-core";
import type { ApiError } from "../api/request";
import type { Rules } from "../api/types";
import { settings } from "../storage/settings";
import { entryFor } from "./compose";
import { en, type Label, type Words } from "./en";
import { ko } from "./ko";

/** `other/add.ts` completes these. A test checks that the first screen needs none of its words. */
export const CATALOGUES = { en, ko } as Record<"en" | "ko", Words>;

/** The player's choice, or else the first of the browser's languages that the page speaks. */
export const language = computed(() => {
  const spoken = navigator.languages.find((tag) => /^(ko|en)\b/i.test(tag)) ?? "en";
  return settings.value.language ?? (/^ko/i.test(spoken) ? "ko" : "en");
});

/** A component that calls this is drawn again when the language changes. */
export const words = (): Words => CATALOGUES[language.value];

export const inEveryLanguage = (label: Label): string[] =>
  Object.values(CATALOGUES).map(({ labels }) => labels[label]);

/** What has gone wrong: the server's refusal, or the page's own objection. */
export type Problem = ApiError | Label;

/**
 * Words an error from its code. The server's `detail` is English and meant for programmers, so it
 * is shown only for a code that the page has no words for. A fault in a code needs its `rules`.
 */
export function explain(problem: Problem, rules: Rules = settings.value.options): string {
  const { labels, say, errors } = words();
  if (typeof problem === "string") return labels[problem];
  if (problem.ruling) return say.ruledOut(problem.ruling);
  const known = entryFor<(rules: Rules) => string>(problem.code, errors);
  return known ? known(rules) : say.unknownError(problem.status, problem.detail);
}
