// The rounds of a chain of rematches. A room names only the next, so this browser notes the way back.

import type { Room } from "../api/types";
import { count, list, object, text } from "../storage/schema";
import { Stored } from "../storage/stored";

const MAX_ROUNDS = 100;

type Round = Pick<Room, "code" | "round">;

/** The rooms that have had a rematch, each with that rematch's code. */
const rounds = new Stored("rounds.v1", list(object({ code: text, round: count, next: text })));

export function noteRound({ code, round, next_room: next }: Room): void {
  if (!next || rounds.value.some((known) => known.code === code)) return;
  rounds.update((all) => [...all, { code, round, next }].slice(-MAX_ROUNDS));
}

export const roundBefore = ({ code, round }: Round): Round | undefined =>
  rounds.value.find((known) => known.next === code && known.round === round - 1);

function roundAfter({ code, round }: Round): Round | undefined {
  const known = rounds.value.find((known) => known.code === code && known.round === round);
  return known && { code: known.next, round: round + 1 };
}

/** The known rounds of the room's chain, in their order. */
export function roundsAround(room: Round): Round[] {
  const chain = [room];
  for (let other = roundBefore(room); other; other = roundBefore(other)) chain.unshift(other);
  for (let other = roundAfter(room); other; other = roundAfter(other)) chain.push(other);
  return chain;
}
