/**
 * A value that tells its listeners when it is replaced. All of the page's state is held in these.
 * @template T
 */
export class Observable {
  #value;
  /** @type {(() => void)[]} */
  #listeners = [];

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

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }
}

/**
 * Calls `render` now, and again whenever one of `sources` changes.
 * @param {{ subscribe(listener: () => void): void }[]} sources
 * @param {() => void} render
 */
export function watch(sources, render) {
  for (const source of sources) source.subscribe(render);
  render();
}
