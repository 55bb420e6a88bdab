// A duel's two boards.

/** @import { Player, PublicTurn } from "../../api/types.js" */
/** @import { Visit } from "./visit.js" */
import { logEntry } from "../../board/log.js";
import { html, times } from "../../lib/dom.js";
import { named } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { mention, nameOf } from "./describe.js";

const INNINGS = 9;

/**
 * The room holds a turn back until both have moved, but a player knows their own at once.
 * @type {(visit: Visit, player: Player) => PublicTurn[]}
 */
function turnsOf(visit, player) {
  const own = player === visit.me ? visit.board.value?.game.value?.history : undefined;
  return own && own.length > player.history.length ? own : player.history;
}

/** @type {(visit: Visit, signal: AbortSignal) => HTMLElement} */
export function lineScore(visit, signal) {
  const table = html("table");
  const element = html(
    "div",
    { class: "board rivals innings", role: "region", tabindex: 0, ...named("lineScore") },
    table,
  );

  let scrolledTo = -1;
  visit.watch(signal, [], () => {
    const { players, max_attempts, round, status } = visit.room.value;
    // Only a whole inning moves the table on, so one player's move shifts nothing.
    const count = status === "playing" ? Math.min : Math.max;
    const played = players.length > 0 ? count(...players.map(({ attempts }) => attempts)) : 0;
    const innings = Math.min(
      max_attempts,
      Math.max(INNINGS, played + (status === "playing" ? 1 : 0)),
    );
    const numbers = times(innings, (index) => html("th", { scope: "col" }, String(index + 1)));
    /** @param {Player} player */
    const row = (player) => {
      const wins =
        round > 1 || status === "finished"
          ? html(
              "b",
              { role: "img", "aria-label": words().say.wins(player.wins) },
              String(player.wins),
            )
          : "";
      const name = html(
        "th",
        { scope: "row" },
        html("div", {}, html("bdi", {}, nameOf(player)), wins),
      );
      const cells = times(innings, (index) =>
        cell(turnsOf(visit, player)[index], index < player.attempts),
      );
      return html("tr", { class: player === visit.me ? "mine" : "" }, name, ...cells);
    };
    table.replaceChildren(html("tr", {}, html("td"), ...numbers), ...players.map(row));
    element.hidden = players.length === 0;

    // Keep the inning that is being played in view, once the table has been laid out.
    if (played === scrolledTo) return;
    scrolledTo = played;
    requestAnimationFrame(() => {
      const current = table.rows[0]?.cells[Math.min(played + 1, innings)];
      if (current)
        element.scrollLeft = current.offsetLeft + current.offsetWidth - element.clientWidth + 4;
    });
  });
  return element;
}

/** @type {(turn: PublicTurn | undefined, hasMoved: boolean) => HTMLElement} */
function cell(turn, hasMoved) {
  if (!turn) return html("td", {}, hasMoved ? "✓" : "");
  const score = [
    html("i", { class: turn.ball ? "ball" : "" }, `${turn.ball}B`),
    html("i", { class: turn.strike ? "strike" : "" }, `${turn.strike}S`),
  ];
  return html("td", {}, html("b", {}, turn.guess ?? ""), " ", ...score);
}

/**
 * The full log of each player but the visitor, whose own is beside the keypad.
 * @type {(visit: Visit, signal: AbortSignal) => HTMLElement}
 */
export function rivalLogs(visit, signal) {
  const element = html("div", { class: "slot" });
  visit.watch(signal, [], () => {
    const { say } = words();
    const { status } = visit.room.value;
    const ownSecret = visit.board.value?.game.value?.own_secret;
    const isUnsure = visit.board.value && !visit.me;
    const rivals = status === "waiting" || isUnsure ? [] : visit.rivals;
    const cards = rivals.map((player) => {
      const secret = player.secret ?? ownSecret;
      const title = html("h2", {}, say.guessesOf(mention(player)));
      const target = html("p", { class: "fine" }, secret ? say.lookingFor(secret) : "");
      const turns = player.history.map((turn) => logEntry({ guess: "", ...turn }));
      return html(
        "section",
        { class: "card rival" },
        html("div", { class: "heading" }, title, target),
        html("ol", { class: "turns" }, ...turns),
      );
    });
    element.replaceChildren(...cards);
  });
  return element;
}
