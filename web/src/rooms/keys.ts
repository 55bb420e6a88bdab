// The keys that this browser holds, and how they lead from a room to its rematches.

import { effect } from "@preact/signals-core";
import { ignoring } from "../api/request";
import { getRoom } from "../api/rooms";
import type { Room } from "../api/types";
import { randomText } from "../lib/random";
import { profile } from "../player/profile";
import { player } from "../storage/player";
import { hasEntered, type Join, placeIn, updatePlace } from "../storage/rooms";
import { kindOf } from "./kinds";
import { noteRound } from "./rounds";

export const newJoin = (name: string, secret: string): Join => ({
  key: randomText(),
  name,
  secret: secret.trim(),
});

/** The seats that this visit has had. One that was left must not come back from an old reading. */
const seatsSeen = new Set<string | undefined>();
effect(() => void (player.value.key || seatsSeen.clear()));

/** Takes up the seat and the host's key that the player has in this room from another device. */
export function adoptKeys(room: Room): void {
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

/** Follows a room's rematches to the latest one that can be read, and takes the keys along. */
export async function latestRematch(room: Room, until: AbortSignal): Promise<Room> {
  while (room.next_room && !until.aborted) {
    noteRound(room);
    adoptKeys(room);
    const next = await getRoom(room.next_room).catch(ignoring("room_not_found"));
    if (!next) break;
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
