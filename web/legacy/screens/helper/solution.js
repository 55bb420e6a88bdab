/** @import { Rules, ScoredGuess, Solution } from "../../api/types.js" */
import * as api from "../../api/endpoints.js";
import { ApiError, asApiError } from "../../api/request.js";
import { mountEach, Observable } from "../../lib/observable.js";
import { onReturn } from "../../lib/on-return.js";
import { attemptLimit, chosenOptions, isHard, isOutOfAttempts, worksheet } from "./worksheet.js";

/** The solver's answer to the worksheet; `null` while it is being worked out. */
export const solution = new Observable(/** @type {Solution | ApiError | null} */ (null));

/** The indexes of the entries that may be at fault; `null` while they are being looked for. */
export const suspects = new Observable(/** @type {number[] | null} */ ([]));

/** Asks the solver again, after a failure or a change of the limit or of hard mode. */
export const solveAgain = () => worksheet.set({ ...worksheet.value });

/** @param {AbortSignal} signal */
export function keepSolving(signal) {
  attemptLimit.subscribe(signal, solveAgain);
  isHard.subscribe(signal, solveAgain);
  onReturn(
    signal,
    () => solution.value instanceof ApiError && solution.value.inconclusive && solveAgain(),
  );
  mountEach(signal, worksheet, async ({ rules, entries }, signal) => {
    suspects.set([]);
    solution.set(null);
    // With no attempt left there is no guess to ask for, but the possible secrets still matter.
    const max_attempts = isOutOfAttempts() ? null : attemptLimit.value;
    const answer = await api.solve({ ...chosenOptions(), max_attempts }, entries).catch(asApiError);
    if (signal.aborted) return;
    const faulty = faultyEntry(answer);
    const contradicts = faulty !== null && isContradiction(answer);
    if (faulty !== null) suspects.set(contradicts ? null : [faulty]);
    solution.set(answer);
    if (!contradicts) return;

    const found = await findSuspects(rules, entries, faulty, signal).catch(asApiError);
    if (signal.aborted) return;
    suspects.set(found instanceof ApiError ? [faulty] : found);
    if (found instanceof ApiError) solution.set(found);
  });
}

/**
 * An entry could be the slip if the others fit a secret without it. The page scores no guess, so it
 * asks the solver about each. If no one entry explains everything, there are several slips, and
 * the suspects are those of the first contradiction.
 * @param {Rules} rules
 * @param {ScoredGuess[]} entries
 * @param {number} last the entry at which no secret is left; a later one cannot be the cause
 * @param {AbortSignal} signal
 */
async function findSuspects(rules, entries, last, signal) {
  const [explainAll, explainFirst] = /** @type {[number[], number[]]} */ ([[], []]);
  for (let index = 0; index <= last && !signal.aborted; index++) {
    const others = entries.filter((_, at) => at !== index);
    const answer = await api.solve(rules, others).catch(asApiError);
    if (!(answer instanceof ApiError)) explainAll.push(index);
    else if (!isContradiction(answer)) throw answer;
    // Leaving an entry out moves later ones up, so `>= last` means the first contradiction is gone.
    else if ((faultyEntry(answer) ?? 0) >= last) explainFirst.push(index);
  }
  return explainAll.length > 0 ? explainAll : explainFirst;
}

/** @param {Solution | ApiError | null} answer */
export const isContradiction = (answer) =>
  answer instanceof ApiError && answer.code === "contradictory_history";

/**
 * The index of the entry that the solver refused, which it names as `history[2]`.
 * @param {Solution | ApiError | null} answer
 */
export function faultyEntry(answer) {
  const index = answer instanceof ApiError && /^history\[(\d+)\]/.exec(answer.field)?.[1];
  return index ? Number(index) : null;
}
