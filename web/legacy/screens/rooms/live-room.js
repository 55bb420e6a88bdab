/** @import { Room } from "../../api/types.js" */
import { ApiError, asApiError } from "../../api/request.js";
import { peekAtRoom } from "../../api/rooms.js";
import { mountEach, Observable } from "../../lib/observable.js";
import { Pause } from "./pause.js";
import { claimStreamSlot } from "./stream-slots.js";
import { readEvents } from "./stream.js";

const POLL_MS = 2000;
const REST_AFTER_HOLD_MS = 30_000;

/** A room that keeps itself up to date: by its stream, and by polling while it has none. */
export class LiveRoom {
  /** Whether what is shown is known to be current. */
  isLive = new Observable(true);
  hasExpired = new Observable(false);
  /** On `performance.now()`'s scale, which the device's date and time do not affect. */
  #deadline = 0;

  /**
   * @param {Room} room as just read
   * @param {AbortSignal} signal
   */
  constructor(room, signal) {
    this.room = new Observable(room);
    this.take(room);

    // A phone cuts a locked page's connections without telling it, so each return starts afresh.
    const changes = new Observable(0);
    const startAfresh = () => changes.set(changes.value + 1);
    document.addEventListener("visibilitychange", startAfresh, { signal });
    for (const event of ["focus", "online", "offline"]) {
      window.addEventListener(event, startAfresh, { signal });
    }
    mountEach(signal, changes, (_, signal) => this.#follow(signal));
  }

  get secondsLeft() {
    const { ms_left, status } = this.room.value;
    // The end of a quick match's offer is no clock for the player, since the page renews it.
    if (ms_left === null || status === "waiting") return null;
    return Math.ceil(Math.max(0, this.#deadline - performance.now()) / 1000);
  }

  /**
   * Takes a reply's news of the room, unless later news has overtaken it.
   * @param {Room} room
   */
  take(room) {
    if (room.revision >= this.room.value.revision) this.#set(room);
  }

  /** @param {Room} room */
  #set(room) {
    this.#deadline = performance.now() + (room.ms_left ?? 0);
    this.room.set(room);
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    // A hidden tab polls, and leaves the browser's few connections to the tabs that are in use.
    const slot = document.hidden ? AbortSignal.abort() : claimStreamSlot(signal);
    const pause = new Pause(POLL_MS);
    let nextStreamAt = 0;
    while (!signal.aborted && !this.hasExpired.value) {
      const { status, computer, start } = this.room.value;
      const othersMayWait = status !== "finished" && !computer && start !== "now";
      const paused = pause.wait({ isUrgent: othersMayWait || !document.hidden });
      await this.#read(signal);
      if (this.isLive.value && !slot.aborted && nextStreamAt <= performance.now()) {
        // The latest event is the truth, even with a lower revision: the store may have lost writes.
        const isHeldBack = await readEvents(this.room.value.code, slot, (room) => this.#set(room));
        if (isHeldBack) nextStreamAt = performance.now() + REST_AFTER_HOLD_MS;
      }
      await paused;
    }
  }

  /** @param {AbortSignal} signal */
  async #read(signal) {
    const before = this.room.value;
    const room = await peekAtRoom(before.code).catch(asApiError);
    if (signal.aborted) return;
    this.isLive.set(!(room instanceof ApiError));
    if (room instanceof ApiError) this.hasExpired.set(room.code === "room_not_found");
    // No event came during this read, so even a lower revision is right: the store lost writes.
    else if (this.room.value === before) this.#set(room);
    else this.take(room);
  }
}
