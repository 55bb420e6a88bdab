// The keys that this browser holds, and how they lead from a room to its rematches.

/** @import { Room } from "../../api/types.js" */
/** @import { RoomKind } from "../../storage/rooms.js" */
import { ApiError, asApiError } from "../../api/request.js";
import { getRoom } from "../../api/rooms.js";
import { randomText } from "../../lib/random.js";
import { hasEntered, placeIn, updatePlace } from "../../storage/rooms.js";
import { noteRound } from "./rounds.js";

/** @type {(room: Room) => RoomKind} */
export function kindOf({ mode, computer, start }) {
  if (mode === "duel") return computer ? "computer" : "duel";
  return start === "now" ? "challenge" : "race";
}

/** @type {(name: string, secret: string) => { key: string, name: string, secret: string }} */
export const newJoin = (name, secret) => ({ key: randomText(), name, secret: secret.trim() });

/**
 * Follows a room's rematches to the latest one that can be read, and takes the keys along.
 * @type {(room: Room, signal: AbortSignal) => Promise<Room>}
 */
export async function latestRematch(room, signal) {
  while (room.next_room && !signal.aborted) {
    noteRound(room);
    const next = await getRoom(room.next_room).catch(asApiError);
    if (next instanceof ApiError && next.code === "room_not_found") break;
    if (next instanceof ApiError) throw next;
    if (hasEntered(room.code) && !hasEntered(next.code)) {
      const { hostKey, gameId, name, watching, ...place } = placeIn(room.code);
      // An invitation to a rematch that was declined is good for the next.
      const invitation = gameId || place.invitation;
      updatePlace(next.code, { kind: kindOf(next), hostKey, invitation, name, watching });
    }
    room = next;
  }
  return room;
}
