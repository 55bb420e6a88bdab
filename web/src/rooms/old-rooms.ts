// Keeps the list of rooms short. A place may be the only way back to a seat, so it goes only once
// the server has said that there is nothing to go back to.

import { ignoring } from "../api/request";
import { peekAtRoom } from "../api/rooms";
import { forgetPlace, type Place, rooms } from "../storage/rooms";
import { keptResults } from "./kept-results";

const ROOMS_ALWAYS_KEPT = 40;

export async function forgetOldRooms(): Promise<void> {
  try {
    for (const place of rooms.latest().places.slice(0, -ROOMS_ALWAYS_KEPT))
      if (await isOver(place)) forgetPlace(place.code);
  } catch {
    // The server cannot be asked now. Entering the next room tries again.
  }
}

async function isOver(place: Place): Promise<boolean> {
  if (keptResults(place.code)) return false;
  const room = await peekAtRoom(place.code).catch(ignoring("room_not_found"));
  return !room || (room.status === "finished" && !isStillHosted(place));
}

/** A rematch has its room's host key, so only the latest place with that key is needed. */
function isStillHosted({ code, kind, hostKey }: Place): boolean {
  const withThatKey = rooms.latest().places.filter((place) => place.hostKey === hostKey);
  return kind !== "computer" && hostKey !== "" && withThatKey.at(-1)?.code === code;
}
