/** @import { League } from "../../api/leagues.js" */
import { getLeague } from "../../api/leagues.js";
import { ApiError, asApiError } from "../../api/request.js";
import { monthOf, today } from "../../game/calendar.js";
import { every, Observable } from "../../lib/observable.js";
import { onReturn } from "../../lib/on-return.js";
import { profile } from "../../player/profile.js";
import { hostedLeagues } from "../../storage/leagues.js";
import { player } from "../../storage/player.js";

/** A class watches a series' table as it fills, but a daily table changes only a few times a day. */
const POLL_MS = { series: 3000, daily: 20_000 };

/** One league, read again and again for as long as it is looked at. */
export class LiveLeague {
  /** This is `null` until the first reply. */
  league = new Observable(/** @type {League | null} */ (null));
  /** Why the latest reading failed, if it did. */
  failure = new Observable(/** @type {ApiError | null} */ (null));
  /** The month that the player has paged to. Without one, it is their own current month. */
  #month = "";
  /** Each reading raises this, so that a reply that was overtaken can be discarded. */
  #generation = 0;
  #isReading = false;
  #code;

  /**
   * @param {string} code as it was typed
   * @param {AbortSignal} signal
   */
  constructor(code, signal) {
    this.#code = code;
    this.read();
    onReturn(signal, () => this.read());
    let { key } = player.value;
    player.subscribe(signal, () => {
      if (player.value.key !== key) this.read();
      key = player.value.key;
    });
  }

  get code() {
    return this.league.value?.code ?? this.#code;
  }

  get ownRow() {
    return this.league.value?.table.find(({ you }) => you);
  }

  /** This is empty for anyone but the host. */
  get hostKey() {
    const here = hostedLeagues.value.find(({ code }) => code === this.code);
    const anywhere = profile.value?.leagues.find(({ code }) => code === this.code);
    return here?.hostKey ?? anywhere?.host_key ?? "";
  }

  get isGone() {
    return this.failure.value?.code === "league_not_found";
  }

  /** @param {AbortSignal} signal */
  poll(signal) {
    const pace = this.league.value?.kind === "series" ? POLL_MS.series : POLL_MS.daily;
    every(signal, pace, () => document.hidden || this.#isReading || this.read());
  }

  /** @param {string} month */
  showMonth(month) {
    this.#month = month === monthOf(today()) ? "" : month;
    return this.read();
  }

  async read() {
    const asked = ++this.#generation;
    this.#isReading = true;
    const reply = await this.#fetch().catch(asApiError);
    if (asked !== this.#generation) return;
    this.#isReading = false;
    if (!(reply instanceof ApiError)) this.league.set(reply);
    this.failure.set(reply instanceof ApiError ? reply : null);
  }

  /** Only a reply tells whether the league has months, and whether the device's clock is right. */
  async #fetch() {
    const known = this.league.value ?? (await getLeague(this.#code));
    const month = this.#month || monthOf(today());
    const isAsWanted = !this.league.value && (!known.month || known.month === month);
    return isAsWanted ? known : getLeague(known.code, known.month ? { month } : {});
  }
}
