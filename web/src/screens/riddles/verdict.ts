// What the solver says of a riddle, and of an answer to it.

import { explainHistory } from "../../api/games";
import { asApiError } from "../../api/request";
import type { Explanation, ScoredGuess, Schemas, Step } from "../../api/types";
import { times } from "../../lib/lists";
import { faultyEntry, isContradiction } from "../../game/checks";
import type { Riddle } from "./link";

/** With `broken`, the riddle has no answer, and the explanation is of the clues before that one. */
export type Verdict = Explanation & { broken: number | null };

export async function judge({ rules, history }: Riddle): Promise<Verdict> {
  const explanation = await explainHistory(rules, history).catch(indexOfContradiction);
  if (typeof explanation !== "number") return { ...explanation, broken: null };
  const before = await explainHistory(rules, history.slice(0, explanation));
  return { ...before, remaining: 0, broken: explanation + 1 };
}

/**
 * The number of the first clue that `answer` breaks, or `null` if it is right. The answer goes before
 * the clues as a guess that won, so the solver names the first one that contradicts it.
 */
export async function clueBrokenBy(
  answer: string,
  { rules, history }: Riddle,
): Promise<number | null> {
  const won: ScoredGuess = { guess: answer, ball: 0, strike: rules.length };
  const explanation = await explainHistory(rules, [won, ...history]).catch(indexOfContradiction);
  return typeof explanation === "number" ? explanation : null;
}

function indexOfContradiction(caught: unknown): number {
  const error = asApiError(caught);
  const index = faultyEntry(error);
  if (!isContradiction(error) || index === null) throw error;
  return index;
}

export const secretIn = ({ digits }: Explanation, length: number): string =>
  times(length, (at) => digits.find(({ places }) => places.includes(at + 1))?.digit).join("");

export function levelOf(steps: Step[]): Schemas["RiddleLevel"] {
  const largest = Math.max(...steps.map(({ turns }) => turns.length));
  return largest === 1 ? "easy" : largest === 2 ? "normal" : "hard";
}
