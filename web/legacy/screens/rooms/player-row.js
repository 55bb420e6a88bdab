// A player's line in a race's standings.

/** @import { Player, Room } from "../../api/types.js" */
import { scoreLamps } from "../../board/lamps.js";
import { scoreText } from "../../game/notation.js";
import { html } from "../../lib/dom.js";
import { words } from "../../text/language.js";
import { clockText } from "../../text/time.js";
import { nameOf, statusText } from "./describe.js";

/**
 * Those who have solved come first. The rest keep their seats' order, so the list does not jump.
 * @param {Player[]} players
 */
export const byStanding = (players) =>
  [...players].sort((a, b) => (a.rank ?? players.length + 1) - (b.rank ?? players.length + 1));

/** @type {(player: Player, room: Pick<Room, "round" | "length">, isMe: boolean) => HTMLElement[]} */
export function cells(player, room, isMe) {
  const { labels, say } = words();
  const { rank, attempts, elapsed_ms, wins, history, status } = player;
  const last = history.at(-1);
  const name = html("span", { class: "name" }, html("bdi", {}, nameOf(player)));
  const notes = [isMe && labels.you, room.round > 1 && wins > 0 && say.wins(wins)].filter(Boolean);
  const time = elapsed_ms !== null && clockText(Math.floor(elapsed_ms / 1000));
  const state = status === "playing" ? (last ? scoreText(last) : "") : time || statusText(player);
  return [
    html("b", { class: "rank" }, String(rank ?? "")),
    name,
    html("span", { class: "note" }, notes.join(" · ")),
    html("span", { class: "state" }, state),
    status === "waiting" ? html("span") : scoreLamps(last ?? { ball: 0, strike: 0 }, room.length),
    html(
      "b",
      { class: "count", role: "img", "aria-label": say.attemptCount(attempts) },
      status === "waiting" ? "" : String(attempts),
    ),
  ];
}

/** @param {Player} player */
export function guessesLine({ history }) {
  const turns = history.map((turn) =>
    html("span", {}, html("b", {}, turn.guess ?? ""), ` ${scoreText(turn)} `),
  );
  return html("p", { class: "guesses" }, ...turns);
}
