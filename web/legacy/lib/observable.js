// Whatever listens is given a signal, and stops when that is aborted. That is how a screen, or a
// part of one, is unmounted.

/** The signal of what lasts until the page is closed. */
export const WHOLE_VISIT = new AbortController().signal;

/**
 * A value that tells its listeners when it is replaced. All of the page's state is held in these.
 * @template T
 */
export class Observable {
  #value;
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.#value = value;
  }

  get value() {
    return this.#value;
  }

  /** @param {T} value */
  set(value) {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  /** @type {(signal: AbortSignal, listener: () => void) => void} */
  subscribe(signal, listener) {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }
}

/** @typedef {Pick<Observable<unknown>, "subscribe">} Source */

/**
 * Calls `render` now, and again whenever one of `sources` changes.
 * @param {AbortSignal} signal
 * @param {Source[]} sources
 * @param {() => void} render
 */
export function watch(signal, sources, render) {
  for (const source of sources) source.subscribe(signal, render);
  render();
}

/**
 * Calls `mount` for each value that `source` takes, with a signal that lasts as long as the value.
 * @template T
 * @param {AbortSignal} signal
 * @param {Observable<T>} source
 * @param {(value: T, signal: AbortSignal) => void} mount
 */
export function mountEach(signal, source, mount) {
  let mounted = new AbortController();
  signal.addEventListener("abort", () => mounted.abort());
  watch(signal, [source], () => {
    mounted.abort();
    mounted = new AbortController();
    mount(source.value, mounted.signal);
  });
}

/**
 * Waits until `source` has a value that fits, which it may have already.
 * @template T
 * @param {Observable<T>} source
 * @param {(value: T) => boolean} fits
 */
export async function until(source, fits) {
  const waiting = new AbortController();
  await new Promise((resolve) =>
    watch(waiting.signal, [source], () => fits(source.value) && resolve(null)),
  );
  waiting.abort();
}

/** @type {(signal: AbortSignal, milliseconds: number, tick: () => void) => void} */
export function every(signal, milliseconds, tick) {
  const timer = setInterval(tick, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}
