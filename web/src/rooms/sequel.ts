// What has become of a finished room's rematch. The room itself says only that there is one.

import { type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { ApiError, asApiError } from "../api/request";
import { peekAtRoom } from "../api/rooms";
import type { Room } from "../api/types";
import { forEachValue } from "../lib/effects";
import { Pause } from "./pause";
import { noteRound } from "./rounds";

/**
 * The latest room of the chain after this one. It is `null` while there is none or it has not been
 * read, and `"gone"` once it has expired or been deleted.
 */
export type Sequel = Room | "gone" | null;

export function followSequel(room: ReadonlySignal<Room>): Signal<Sequel> {
  const sequel = signal<Sequel>(null);
  async function follow(code: string | null, until: AbortSignal): Promise<void> {
    noteRound(room.value);
    sequel.value = null;
    const pause = new Pause();
    while (code && sequel.value !== "gone" && !until.aborted) {
      const latest = await peekAtRoom(code).catch(asApiError);
      if (until.aborted) return;
      if (latest instanceof ApiError) {
        if (latest.code === "room_not_found") sequel.value = "gone";
      } else if (latest.next_room) {
        noteRound(latest);
        code = latest.next_room;
        continue;
      } else {
        sequel.value = latest;
      }
      await pause.wait(latest instanceof ApiError ? room.value : latest);
    }
  }
  forEachValue(() => room.value.next_room, follow);
  return sequel;
}
