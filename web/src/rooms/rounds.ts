// The rounds of a chain of rematches. A room names only the next, so this browser notes the way back.

import type { Player, Room } from "../api/types";
import { rounds } from "../storage/rounds";

const MAX_ROUNDS = 100;

type Round = Pick<Room, "code" | "round">;

export function noteRound(room: Room): void {
  const { code, round, next_room: next, mode, players } = room;
  if (!next || rounds.value.some((known) => known.code === code)) return;
  // A round that was called off may have had only the other player.
  const shownFirst = players.length < 2 ? roundBefore(room)?.first : bySide(room)[0]?.name;
  const first = (mode === "duel" && shownFirst) || "";
  rounds.update((all) => [...all, { code, round, next, first }].slice(-MAX_ROUNDS));
}

/** A duel's players. Seats go to whoever joins first, but in a rematch each keeps their side. */
export function bySide(room: Room): Player[] {
  const first = roundBefore(room)?.first || (room.quick_match && "Home");
  return room.players[1]?.name === first ? [...room.players].reverse() : room.players;
}

export const roundBefore = ({ code, round }: Round) =>
  rounds.value.find((known) => known.next === code && known.round === round - 1);

function roundAfter({ code, round }: Round): Round | undefined {
  const known = rounds.value.find((known) => known.code === code && known.round === round);
  return known && { code: known.next, round: round + 1 };
}

/** The known rounds of the room's chain, in their order. */
export function roundsAround(room: Round): Round[] {
  const chain: Round[] = [room];
  for (let other = roundBefore(room); other; other = roundBefore(other)) chain.unshift(other);
  for (let other = roundAfter(room); other; other = roundAfter(other)) chain.push(other);
  return chain;
}
