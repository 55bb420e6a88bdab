// A challenge's results as its sender last saw them, kept for when the room has expired.

import type { Room } from "../api/types";
import { withLatest } from "../lib/lists";
import { asResults, challenges, type KeptResults } from "../storage/challenges";
import { placeIn } from "../storage/rooms";
import { isChallenge } from "./kinds";

const MAX_CHALLENGES = 40;

export const keptResults = (code: string): KeptResults | undefined =>
  challenges.value.find((kept) => kept.code === code);

export const forgetResults = (code: string): void =>
  challenges.update((all) => all.filter((kept) => kept.code !== code));

/** It keeps nothing but a challenge that this browser sent, and that somebody has played. */
export function keepResults(room: Room): void {
  if (!isChallenge(room) || !placeIn(room.code).hostKey) return;
  if (room.players.length === 0) return forgetResults(room.code);
  challenges.update((all) => withLatest(all, asResults(room), "code", MAX_CHALLENGES));
}
