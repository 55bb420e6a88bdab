/** @import { ApiError } from "./request.js" */
import { Observable } from "../lib/observable.js";
import { asApiError } from "./request.js";

/**
 * The requests that a player is waiting for. A new one clears the failure of the one before.
 * @template {{ id: string }} Errand
 */
export class Errands {
  running = new Observable(/** @type {Errand[]} */ ([]));
  #failure;

  /** @param {{ set: (failure: null) => void }} failure */
  constructor(failure) {
    this.#failure = failure;
  }

  /** @param {string} id */
  isRunning(id) {
    return this.running.value.some((errand) => errand.id === id);
  }

  /**
   * Lists the errand while it runs, and returns its error. Asking for it again in that time does
   * nothing.
   * @type {(errand: Errand, work: () => Promise<void>) => Promise<ApiError | void>}
   */
  async run(errand, work) {
    if (this.isRunning(errand.id)) return;
    this.#failure.set(null);
    this.running.set([...this.running.value, errand]);
    const error = await work().catch(asApiError);
    this.running.set(this.running.value.filter((other) => other !== errand));
    return error;
  }
}
