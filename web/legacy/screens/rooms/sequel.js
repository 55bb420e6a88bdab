// What has become of a finished room's rematch. The room itself says only that there is one.

/** @import { Room } from "../../api/types.js" */
/** @import { Visit } from "./visit.js" */
import { ApiError, asApiError } from "../../api/request.js";
import { peekAtRoom } from "../../api/rooms.js";
import { mountEach, Observable, watch } from "../../lib/observable.js";
import { hasEntered } from "../../storage/rooms.js";
import { words } from "../../text/language.js";
import { Pause } from "./pause.js";
import { noteRound } from "./rounds.js";

const POLL_MS = 3000;

/**
 * The latest room of the series after this one. It is `null` while there is none or it has not
 * been read, and `"gone"` once it has expired or been deleted.
 * @type {(room: Observable<Room>, signal: AbortSignal) => Observable<Room | "gone" | null>}
 */
export function followSequel(room, signal) {
  const sequel = new Observable(/** @type {Room | "gone" | null} */ (null));
  const nextCode = new Observable(room.value.next_room);
  watch(signal, [room], () => {
    noteRound(room.value);
    nextCode.set(room.value.next_room);
  });
  mountEach(signal, nextCode, async (code, signal) => {
    sequel.set(null);
    const pause = new Pause(POLL_MS);
    while (code && !signal.aborted) {
      const latest = await peekAtRoom(code).catch(asApiError);
      if (signal.aborted) return;
      if (latest instanceof ApiError) {
        if (latest.code === "room_not_found") return sequel.set("gone");
      } else if (latest.next_room) {
        noteRound(latest);
        code = latest.next_room;
        continue;
      } else {
        sequel.set(latest);
      }
      await pause.wait({ isUrgent: latest instanceof ApiError || latest.status !== "finished" });
    }
  });
  return sequel;
}

/**
 * The rematch, if it waits or runs and this browser has not gone on to it.
 * @param {Visit} visit
 */
export function missedRematch({ room, sequel: { value: sequel } }) {
  const isOpen = sequel && sequel !== "gone" && sequel.status !== "finished";
  return isOpen && !hasEntered(room.value.next_room ?? "") ? sequel : null;
}

/** @param {Visit} visit */
export function sequelNews(visit) {
  const { labels, say } = words();
  const sequel = visit.sequel.value;
  const { next_room, call_off_reason } = visit.room.value;
  if (!sequel) return "";
  if (sequel === "gone") return labels.rematchIsGone;
  const isDeclined = sequel.code === next_room && sequel.call_off_reason === "declined";
  // A round that was itself declined has said so already.
  if (isDeclined && call_off_reason !== "declined") return labels.rematchDeclined;
  if (sequel.status === "playing") return say.roundRuns(sequel.round);
  return missedRematch(visit) ? labels.rematchIsOpen : say.latestRound(sequel.round);
}
