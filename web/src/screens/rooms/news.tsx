// What a screen reader is told of the others in a room.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Player, PublicTurn, Room } from "../../api/types";
import { spokenCode } from "../../game/notation";
import { onDispose } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import type { Visit, VisitProps } from "../../rooms/visit";
import { sentences } from "../../text/compose";
import { words } from "../../text/language";
import { mention, mentionAll, stateOf } from "./describe";

/** Fifty players make a move every moment, so a race's news is gathered for this long. */
const RACE_PAUSE_MS = 15_000;
const MOST_NAMES = 3;

/** A live region of its own, so that it never cuts off the player's own score. */
export function NewsTicker({ visit }: VisitProps): JSX.Element {
  const news = useOwned(() => followNews(visit)).value;
  // A new node is read out even if it says the same as the last.
  return (
    <p id="room-news" class="unseen" role="status">
      <span key={news}>{news.text}</span>
    </p>
  );
}

function followNews(visit: Visit) {
  const news = signal({ text: "" });
  let told = visit.room;
  let pause = 0;
  function tell(): void {
    const text = newsSince(told, visit);
    told = visit.room;
    clearTimeout(pause);
    pause = text && told.mode === "race" ? setTimeout(tell, RACE_PAUSE_MS) : 0;
    if (text) news.value = { text };
  }
  visit.live.room.subscribe(({ status, next_room }) => {
    if (!pause || status !== told.status || next_room !== told.next_room) tell();
  });
  onDispose(() => clearTimeout(pause));
  return news;
}

function newsSince(before: Room, visit: Visit): string {
  const { labels, say } = words();
  const { room, rivals } = visit;
  const earlier = (player: Player) => before.players.find(({ seat }) => seat === player.seat);
  const newTurns = (player: Player) => player.history.slice(earlier(player)?.history.length ?? 0);
  // Until the visitor's own seat is known, a newcomer may be the visitor.
  const isJoining = visit.place.joining || (visit.board.value && !visit.me);
  const joined = isJoining ? [] : rivals.filter((player) => !earlier(player));
  const solvers = rivals.filter((player) => player.rank && !earlier(player)?.rank);
  const moves =
    room.mode === "duel"
      ? rivals.map((player) => duelMove(player, earlier(player), newTurns(player).at(-1)))
      : [raceMoves(solvers, rivals.flatMap(newTurns))];
  return sentences(
    joined.length > 0 && say.joined(listOf(joined)),
    ...moves,
    room.status !== before.status && `${stateOf(visit)}.`,
    room.next_room !== before.next_room && labels.rematchIsOpen,
  );
}

function duelMove(player: Player, earlier?: Player, turn?: PublicTurn): string {
  const { say } = words();
  if (turn) return `${mention(player)}: ${spokenCode(turn.guess ?? "")}. ${say.spokenScore(turn)}.`;
  return player.attempts > (earlier?.attempts ?? 0) ? say.hasMoved(mention(player)) : "";
}

function raceMoves(solvers: Player[], turns: PublicTurn[]): string {
  const { say } = words();
  const mostStrikes = Math.max(...turns.map(({ strike }) => strike));
  return sentences(
    solvers.length > 0 && say.solvedIt(listOf(solvers)),
    turns.length > solvers.length && say.rivalsGuessed(turns.length, mostStrikes),
  );
}

const listOf = (players: Player[]): string =>
  players.length > MOST_NAMES ? words().say.players(players.length) : mentionAll(players);
