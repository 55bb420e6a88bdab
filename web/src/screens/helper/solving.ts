import { signal } from "@preact/signals";
import { solve } from "../../api/games";
import { ApiError, asApiError } from "../../api/request";
import type { Solution } from "../../api/types";
import { faultyEntry, isContradiction } from "../../game/checks";
import { forEachValue, onReturn } from "../../lib/effects";
import { asRules } from "../../storage/schema";
import { isOutOfAttempts, outsideGame } from "./outside-game";

/** The solver's answer to the game, which is asked for again whenever that changes. */
export class Solving {
  /** This and `error` are both `null` while it is being worked out. */
  readonly solution = signal<Solution | null>(null);
  readonly error = signal<ApiError | null>(null);
  /** The indexes of the entries that may be at fault; `null` while they are being looked for. */
  readonly suspects = signal<number[] | null>([]);
  private readonly retries = signal(0);

  constructor() {
    forEachValue(
      () => [outsideGame.value, this.retries.value],
      (_, until) => this.ask(until),
    );
    onReturn(() => this.error.value?.inconclusive && this.retry());
  }

  retry(): void {
    this.retries.value += 1;
  }

  private async ask(until: AbortSignal): Promise<void> {
    const { options, entries } = outsideGame.value;
    this.solution.value = this.error.value = null;
    this.suspects.value = [];
    // With no attempt left there is no guess to ask for, but the possible secrets still matter.
    const max_attempts = isOutOfAttempts() ? null : options.max_attempts;
    const answer = await solve({ ...options, max_attempts }, entries).catch(asApiError);
    if (until.aborted) return;
    if (answer instanceof ApiError) await this.blame(answer, until);
    else this.solution.value = answer;
  }

  private async blame(error: ApiError, until: AbortSignal): Promise<void> {
    const faulty = faultyEntry(error);
    this.error.value = error;
    if (faulty === null) return;
    this.suspects.value = isContradiction(error) ? null : [faulty];
    if (!isContradiction(error)) return;
    const found = await findSuspects(faulty, until).catch(asApiError);
    if (until.aborted) return;
    this.suspects.value = found instanceof ApiError ? [faulty] : found;
    if (found instanceof ApiError) this.error.value = found;
  }
}

/**
 * An entry could be the slip if the others fit a secret without it. The page scores no guess, so it
 * asks the solver about each, up to `last`, at which no secret is left. If no one entry explains
 * everything, there are several slips, and the suspects are those of the first contradiction.
 */
async function findSuspects(last: number, until: AbortSignal): Promise<number[]> {
  const { options, entries } = outsideGame.value;
  const rules = { ...asRules(options), hard: false };
  const explainAll: number[] = [];
  const explainFirst: number[] = [];
  for (let index = 0; index <= last && !until.aborted; index++) {
    const others = entries.filter((_, at) => at !== index);
    const answer = await solve(rules, others).catch(asApiError);
    if (!(answer instanceof ApiError)) explainAll.push(index);
    else if (!isContradiction(answer)) throw answer;
    // Leaving an entry out moves later ones up, so `>= last` means the first contradiction is gone.
    else if ((faultyEntry(answer) ?? 0) >= last) explainFirst.push(index);
  }
  return explainAll.length > 0 ? explainAll : explainFirst;
}
