const LONGEST_MS = 60_000;
const GROWTH = 1.1;

/** The wait between two polls. It grows while nobody is waiting for the answer. */
export class Pause {
  #shortestMs;
  #ms;

  /** @param {number} shortestMs */
  constructor(shortestMs) {
    this.#shortestMs = this.#ms = shortestMs;
  }

  /** @type {(need: { isUrgent: boolean }) => Promise<void>} */
  wait({ isUrgent }) {
    this.#ms = isUrgent ? this.#shortestMs : Math.min(LONGEST_MS, this.#ms * GROWTH);
    return new Promise((resolve) => setTimeout(resolve, this.#ms));
  }
}
