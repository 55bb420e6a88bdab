// What a screen reader is told of the others in a room.

/** @import { Player, Room } from "../../api/types.js" */
/** @import { Visit } from "./visit.js" */
import { spokenCode } from "../../game/notation.js";
import { html } from "../../lib/dom.js";
import { words } from "../../text/language.js";
import { mention, stateOf } from "./describe.js";

/** Fifty players make a move every moment, so a race's news is gathered for this long. */
const RACE_PAUSE_MS = 15_000;
const MOST_NAMES = 3;

/**
 * A live region of its own, so that it never cuts off the player's own score.
 * @type {(visit: Visit, signal: AbortSignal) => HTMLElement}
 */
export function newsTicker(visit, signal) {
  const element = html("p", { id: "room-news", class: "unseen", role: "status" });
  let told = visit.room.value;
  let pause = 0;

  function tell() {
    const room = visit.room.value;
    const text = newsBetween(told, room, visit).filter(Boolean).join(" ");
    told = room;
    clearTimeout(pause);
    pause = text && room.mode === "race" ? setTimeout(tell, RACE_PAUSE_MS) : 0;
    // A new node is read out even if it says the same as the last.
    if (text) element.replaceChildren(html("span", {}, text));
  }
  visit.room.subscribe(signal, () => {
    const { status, next_room } = visit.room.value;
    if (!pause || status !== told.status || next_room !== told.next_room) tell();
  });
  signal.addEventListener("abort", () => clearTimeout(pause));
  return element;
}

/** @type {(before: Room, after: Room, visit: Visit) => unknown[]} */
function newsBetween(before, after, visit) {
  const { labels, say } = words();
  const { rivals } = visit;
  /** @param {Player} player */
  const earlier = (player) => before.players.find(({ seat }) => seat === player.seat);
  /** @param {Player} player */
  const newTurns = (player) => player.history.slice(earlier(player)?.history.length ?? 0);
  // Until the visitor's own seat is known, a newcomer may be the visitor.
  const isJoining = visit.place.joining || (visit.board.value && !visit.me);
  const joined = isJoining ? [] : rivals.filter((player) => !earlier(player));

  const moves =
    after.mode === "duel"
      ? rivals.map((player) => duelMove(player, earlier(player), newTurns(player).at(-1)))
      : raceMoves(
          rivals.filter((player) => player.rank && !earlier(player)?.rank),
          rivals.flatMap(newTurns),
        );
  return [
    joined.length > 0 && say.joined(listOf(joined)),
    ...moves,
    after.status !== before.status && `${stateOf(visit)}.`,
    after.next_room !== before.next_room && labels.rematchIsOpen,
  ];
}

/** @type {(player: Player, earlier: Player | undefined, turn: Player["history"][0] | undefined) => string} */
function duelMove(player, earlier, turn) {
  const { say } = words();
  if (turn) return `${mention(player)}: ${spokenCode(turn.guess ?? "")}. ${say.spokenScore(turn)}.`;
  return player.attempts > (earlier?.attempts ?? 0) ? say.hasMoved(mention(player)) : "";
}

/** @type {(solvers: Player[], turns: Player["history"]) => unknown[]} */
function raceMoves(solvers, turns) {
  const { say } = words();
  const mostStrikes = Math.max(...turns.map(({ strike }) => strike));
  return [
    solvers.length > 0 && say.solvedIt(listOf(solvers)),
    turns.length > solvers.length && say.rivalsGuessed(turns.length, mostStrikes),
  ];
}

/** @param {Player[]} players */
const listOf = (players) =>
  players.length > MOST_NAMES
    ? words().say.players(players.length)
    : players.map(mention).join(", ");
