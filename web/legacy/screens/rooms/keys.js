// The keys that this browser holds, and how they lead from a room to its rematches.

/** @import { Room } from "../../api/types.js" */
/** @import { RoomKind } from "../../storage/rooms.js" */
import { ApiError, asApiError } from "../../api/request.js";
import { getRoom } from "../../api/rooms.js";
import { WHOLE_VISIT } from "../../lib/observable.js";
import { randomText } from "../../lib/random.js";
import { profile } from "../../player/profile.js";
import { player } from "../../storage/player.js";
import { hasEntered, placeIn, updatePlace } from "../../storage/rooms.js";
import { noteRound } from "./rounds.js";

/** @type {(room: Room) => RoomKind} */
export function kindOf({ mode, computer, start }) {
  if (mode === "duel") return computer ? "computer" : "duel";
  return start === "now" ? "challenge" : "race";
}

/** @type {(name: string, secret: string) => { key: string, name: string, secret: string }} */
export const newJoin = (name, secret) => ({ key: randomText(), name, secret: secret.trim() });

/** The seats that this visit has had. One that was left must not come back from an old reading. */
const seatsSeen = new Set();
player.subscribe(WHOLE_VISIT, () => player.value.key || seatsSeen.clear());

/**
 * Takes up the seat and the host's key that the player has in this room from another device.
 * @param {Room} room
 */
export function adoptKeys(room) {
  const { open = [], results = [], hosting = [] } = profile.value ?? {};
  const [{ code }, kind, place] = [room, kindOf(room), placeIn(room.code)];
  const hostKey = hosting.find((hosted) => hosted.room === code)?.host_key;
  const gameId = [...open, ...results].find((entry) => entry.room === code)?.game;
  if (hostKey && !place.hostKey)
    updatePlace(code, { kind, hostKey, watching: !place.gameId && !place.joining });
  if (gameId && !place.gameId && !seatsSeen.has(gameId))
    updatePlace(code, { kind, gameId, joining: null, watching: false });
  seatsSeen.add(gameId);
}

/**
 * Follows a room's rematches to the latest one that can be read, and takes the keys along.
 * @type {(room: Room, signal: AbortSignal) => Promise<Room>}
 */
export async function latestRematch(room, signal) {
  while (room.next_room && !signal.aborted) {
    noteRound(room);
    adoptKeys(room);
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
