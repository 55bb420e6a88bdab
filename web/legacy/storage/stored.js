import { Observable } from "../lib/observable.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * State kept in `localStorage` and shared by all tabs. Where storage is blocked or full, it lasts
 * for the visit.
 *
 * A key ends in its format's version. A new format takes a new key, so no release ever overwrites
 * data that it cannot read.
 * @template T
 * @extends {Observable<T>}
 */
export class Stored extends Observable {
  #key;
  #parse;
  #area;
  #inMemoryOnly = false;

  /**
   * @param {string} key
   * @param {(json: unknown) => T} parse must make a valid value out of anything
   * @param {Area} [area] `sessionStorage` keeps it for this tab alone
   */
  constructor(key, parse, area = "localStorage") {
    super(parse(readJson(area, key)));
    this.#area = area;
    this.#key = key;
    this.#parse = parse;
    window.addEventListener("storage", (event) => {
      if (event.key === key || event.key === null) this.set(this.latest());
    });
  }

  /** @param {(latest: T) => T} change */
  update(change) {
    const next = change(this.latest());
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(next));
    } catch {
      this.#inMemoryOnly = true;
    }
    this.set(next);
  }

  /** @param {unknown} [json] what to start again from, if not from nothing */
  reset(json = null) {
    this.update(() => this.#parse(json));
  }

  /** False once a write has failed, and a reload would lose the value. */
  get isSaved() {
    return !this.#inMemoryOnly;
  }

  /** Another tab may have written since this one last heard. */
  latest() {
    return this.#inMemoryOnly ? this.value : this.#parse(readJson(this.#area, this.#key));
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @returns {unknown}
 */
function readJson(area, key) {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}
