// A challenge's results as its sender last saw them, kept for when the room has expired.

import type { Player, Room } from "../api/types";
import { withLatest } from "../lib/lists";
import { placeIn } from "../storage/rooms";
import {
  codeLength,
  count,
  countOrNull,
  flag,
  list,
  numberOrNull,
  object,
  text,
} from "../storage/schema";
import { Stored } from "../storage/stored";

const MAX_CHALLENGES = 40;
const MOST_DIGITS = 5;

const digitCount = (json: unknown): number => Math.min(count(json), MOST_DIGITS);

const asPlayer = object<Omit<Player, "secret" | "facesComputer" | "isStranger">>({
  seat: count,
  name: text,
  computer: flag,
  status: text,
  attempts: count,
  elapsed_ms: numberOrNull,
  rank: countOrNull,
  wins: count,
  history: list(object({ attempt: count, guess: text, ball: digitCount, strike: digitCount })),
});

const asResults = object({ code: text, length: codeLength, players: list(asPlayer) });
export type KeptResults = ReturnType<typeof asResults>;

const challenges = new Stored("challenges.v1", list(asResults));

export const keptResults = (code: string): KeptResults | undefined =>
  challenges.value.find((kept) => kept.code === code);

export const forgetResults = (code: string): void =>
  challenges.update((all) => all.filter((kept) => kept.code !== code));

/** It keeps nothing but a challenge that this browser sent, and that somebody has played. */
export function keepResults(room: Room): void {
  if (room.start !== "now" || !placeIn(room.code).hostKey) return;
  if (room.players.length === 0) return forgetResults(room.code);
  challenges.update((all) => withLatest(all, asResults(room), "code", MAX_CHALLENGES));
}
