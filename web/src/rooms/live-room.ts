import { type Signal, signal } from "@preact/signals-core";
import { ApiError, asApiError } from "../api/request";
import { peekAtRoom } from "../api/rooms";
import type { Room } from "../api/types";
import { forEachValue, lifetime, listen } from "../lib/effects";
import { Pause } from "./pause";
import { readEvents } from "./stream";
import { claimStreamSlot } from "./stream-slots";

const REST_AFTER_HOLD_MS = 30_000;

/** A room that keeps itself up to date: by its stream, and by polling while it has none. */
export class LiveRoom {
  readonly room: Signal<Room>;
  /** Whether what is shown is known to be current. */
  readonly isLive = signal(true);
  readonly hasExpired = signal(false);
  /** On `performance.now()`'s scale, which the device's date and time do not affect. */
  private deadline = 0;
  private openStreams = 0;
  private readonly owned = lifetime();

  constructor(
    justRead: Room,
    private readonly usesStream: boolean,
  ) {
    this.room = signal(justRead);
    this.set(justRead);

    // A phone cuts a locked page's connections without telling it, so each return starts afresh.
    const starts = signal(0);
    const startAfresh = () => (starts.value += 1);
    listen(document, "visibilitychange", startAfresh);
    for (const event of ["focus", "online", "offline"]) listen(window, event, startAfresh);
    forEachValue(
      () => starts.value,
      (_, until) => this.follow(until),
    );
  }

  get secondsLeft(): number | null {
    const { ms_left, status } = this.room.value;
    // The end of a quick match's offer is no clock for the player, since the page renews it.
    if (ms_left === null || status === "waiting") return null;
    return Math.ceil(Math.max(0, this.deadline - performance.now()) / 1000);
  }

  /** Takes a reply's news of the room, unless later news has overtaken it. */
  take(room: Room): void {
    if (room.revision >= this.room.value.revision) this.set(room);
  }

  /** For a change that the player has just made, and should not wait a poll for. */
  readUnlessStreaming(): void {
    if (this.openStreams === 0) this.read(this.owned);
  }

  private set(room: Room): void {
    this.deadline = performance.now() + (room.ms_left ?? 0);
    this.room.value = room;
  }

  private async follow(until: AbortSignal): Promise<void> {
    // A hidden tab polls, and leaves the browser's few connections to the tabs that are in use.
    const slot = document.hidden || !this.usesStream ? AbortSignal.abort() : claimStreamSlot(until);
    const pause = new Pause();
    let nextStreamAt = 0;
    while (!until.aborted && !this.hasExpired.value) {
      const { code } = this.room.value;
      const paused = pause.wait(this.room.value);
      await this.read(until);
      if (this.isLive.value && !slot.aborted && nextStreamAt <= performance.now()) {
        this.openStreams += 1;
        // The latest event is the truth, even with a lower revision: the store may have lost writes.
        const isHeldBack = await readEvents(code, slot, (room) => this.set(room));
        this.openStreams -= 1;
        if (isHeldBack) nextStreamAt = performance.now() + REST_AFTER_HOLD_MS;
      }
      await paused;
    }
  }

  private async read(until: AbortSignal): Promise<void> {
    const before = this.room.value;
    const room = await peekAtRoom(before.code).catch(asApiError);
    if (until.aborted) return;
    this.isLive.value = !(room instanceof ApiError) || this.openStreams > 0;
    if (room instanceof ApiError) this.hasExpired.value = room.code === "room_not_found";
    // No news came during this read, so even a lower revision is right: the store lost writes.
    else if (this.room.value === before) this.set(room);
    else this.take(room);
  }
}
