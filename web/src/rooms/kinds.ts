// What a room is, as far as the room itself tells.

import type { Player, Room } from "../api/types";
import type { RoomKind } from "../storage/rooms";

export function kindOf({ mode, computer, start }: Room): RoomKind {
  if (mode === "duel") return computer ? "computer" : "duel";
  return start === "now" ? "challenge" : "race";
}

export const isChallenge = (room: Room): boolean => kindOf(room) === "challenge";

/** Whether its players play at the same time, and so wait for each other. */
export const isPlayedTogether = (room: Room): boolean => ["duel", "race"].includes(kindOf(room));

/** The first round of a quick match, in which a stranger waits for another. */
export const isOffer = ({ quick_match, round }: Room): boolean =>
  quick_match === true && round === 1;

export const nobodyHasCome = (room: Room): boolean => isOffer(room) && room.players.length < 2;

export const isSeatEmpty = ({ players }: Room, seat?: number): boolean =>
  players.every((player) => player.seat !== seat);

/** The players of a duel who have not moved in this inning. */
export function awaitedPlayers({ players }: Room): Player[] {
  const inningsPlayed = Math.min(...players.map(({ attempts }) => attempts));
  return players.filter(({ attempts }) => attempts === inningsPlayed);
}

/** Those who have solved come first. The rest keep their seats' order, so the list does not jump. */
export const byStanding = (players: Player[]): Player[] =>
  [...players].sort((a, b) => (a.rank ?? players.length + 1) - (b.rank ?? players.length + 1));
