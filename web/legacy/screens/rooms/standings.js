// A race's players, best first.

/** @import { Player } from "../../api/types.js" */
/** @import { Visit } from "./visit.js" */
import { html, redraw } from "../../lib/dom.js";
import { worded } from "../../text/elements.js";
import { words } from "../../text/language.js";
import { nameOf } from "./describe.js";
import { askToRemove } from "./hosting.js";
import { byStanding, cells, guessesLine } from "./player-row.js";

const RIVALS_IN_BRIEF = 6;
/** With more players than this, their guesses would push some of them off a projector. */
const MOST_WITH_GUESSES = 8;

/** @type {(visit: Visit, signal: AbortSignal) => HTMLElement} */
export function standings(visit, signal) {
  const title = html("h2");
  const count = html("p", { class: "caption" });
  const list = html("ol", { class: "standings" });
  const nobody = worded("p", "nobodyYet", { class: "muted" });
  const showGuesses = html("input", { type: "checkbox" });
  const guessesChoice = html(
    "label",
    { class: "check" },
    showGuesses,
    worded("span", "showGuesses"),
  );
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();

  visit.watch(signal, [], () => {
    const room = visit.room.value;
    const players = byStanding(room.players);
    const secret = players[0]?.secret;
    count.textContent = [
      secret && words().say.secretWas(secret),
      words().say.players(players.length),
    ]
      .filter(Boolean)
      .join(" ");
    title.textContent = words().labels[room.status === "waiting" ? "players" : "standings"];
    nobody.hidden = players.length > 0;
    guessesChoice.hidden = room.status !== "finished" || players.length <= MOST_WITH_GUESSES;

    // A row lasts as long as its player, so that an event takes no button from under the host.
    for (const [seat, row] of rows) {
      if (players.some((player) => player.seat === seat)) continue;
      row.remove();
      rows.delete(seat);
    }
    players.forEach((player, index) => {
      const row = rows.get(player.seat) ?? html("li", { tabindex: -1 });
      rows.set(player.seat, row);
      row.classList.toggle("mine", player === visit.me);
      redraw(row, ...cells(player, room, player === visit.me), ...extras(visit, player, signal));
      if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
    });
  });
  const heading = html("div", { class: "heading" }, title, guessesChoice, count);
  return html("section", { class: "board players" }, heading, list, nobody);
}

/**
 * The rivals who are furthest ahead, for the top of a player's screen. The full list is below it.
 * @type {(visit: Visit, signal: AbortSignal) => HTMLElement}
 */
export function leaders(visit, signal) {
  const list = html("ol", { class: "standings" });
  /** @param {Player} player */
  const closeness = ({ history }) =>
    (history.at(-1)?.strike ?? 0) * 2 + (history.at(-1)?.ball ?? 0);
  visit.watch(signal, [], () => {
    const room = visit.room.value;
    const rivals = room.players.length === 1 ? [...room.players] : visit.rivals;
    const ahead = byStanding(rivals.sort((a, b) => closeness(b) - closeness(a))).slice(
      0,
      RIVALS_IN_BRIEF,
    );
    list.replaceChildren(
      ...ahead.map((player) => html("li", {}, ...cells(player, room, player === visit.me))),
    );
  });
  return html("div", { class: "board rivals leaders", "aria-hidden": "true" }, list);
}

/**
 * The host's button while the race runs, and everyone's guesses once it is over.
 * @type {(visit: Visit, player: Player, signal: AbortSignal) => HTMLElement[]}
 */
function extras(visit, player, signal) {
  if (visit.room.value.status === "finished") return [guessesLine(player)];
  if (!visit.place.hostKey || player === visit.me) return [];
  const remove = html(
    "button",
    { type: "button", "aria-label": words().say.removePlayer(nameOf(player)) },
    "✕",
  );
  remove.addEventListener("click", () => askToRemove(visit, player, signal));
  return [remove];
}
