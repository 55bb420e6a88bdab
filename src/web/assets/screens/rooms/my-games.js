// The rooms and games that this browser has been in. How each stands is asked of the server.

/** @import { Game, Room } from "../../api/types.js" */
/** @import { Label } from "../../text/language.js" */
import { peekAtGame } from "../../api/endpoints.js";
import { ApiError, asApiError } from "../../api/request.js";
import { peekAtRoom } from "../../api/rooms.js";
import { dailyHash, gameHash, roomHash, roundHash } from "../../game/address.js";
import { html } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { recentGames } from "../../storage/recent-games.js";
import { rooms } from "../../storage/rooms.js";
import { worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { dateText, momentText } from "../../text/time.js";
import { codeBox } from "./code-box.js";
import { mention, statusText, titleOf } from "./describe.js";

/** @param {AbortSignal} signal */
export function myGames(signal) {
  const roomRows = rooms.value.places.map(({ code, kind }) => {
    const title = (/** @type {Room | null} */ room) =>
      room ? titleOf(room) : `${words().labels[kind]} · ${code}`;
    const href = (/** @type {Room | null} */ room) =>
      room?.next_room ? roundHash(room) : roomHash(code);
    return row(signal, peekAtRoom(code), { href, title, detail: describeRoom });
  });
  const gameRows = recentGames.value.map(({ game, daily }) => {
    const title = () =>
      daily ? `${words().labels.dailyPuzzle} · ${dateText(daily)}` : words().labels.soloGame;
    return row(signal, peekAtGame(game), {
      href: () => (daily ? dailyHash(daily) : gameHash(game)),
      title,
      detail: describeGame,
    });
  });
  return html(
    "div",
    { class: "stack narrow" },
    html("section", { class: "card" }, codeBox()),
    listCard("myRooms", roomRows),
    listCard("recentGames", gameRows),
  );
}

/** @type {(title: Label, rows: HTMLElement[]) => HTMLElement} */
function listCard(title, rows) {
  const list =
    rows.length > 0
      ? html("ul", { class: "entries-list" }, ...rows.reverse())
      : worded("p", "nothingYet", { class: "muted" });
  return html(
    "section",
    { class: "card" },
    worded("h2", title, { tabindex: -1, "data-home": "" }),
    list,
  );
}

/**
 * @template {{ expires_at: string }} T
 * @param {AbortSignal} signal
 * @param {Promise<T>} reading
 * @param {{ href: (known: T | null) => string, title: (known: T | null) => string, detail: (known: T) => string }} wording
 */
function row(signal, reading, { href, title, detail }) {
  const answer = new Observable(/** @type {T | ApiError | null} */ (null));
  reading.catch(asApiError).then((reply) => answer.set(reply));
  const link = html("a");
  watch(signal, [answer, language], () => {
    const { labels, say } = words();
    const reply = answer.value;
    const known = reply instanceof ApiError ? null : reply;
    const failure =
      reply instanceof ApiError && (reply.status === 404 ? labels.expired : labels.unreachable);
    link.href = href(known);
    link.replaceChildren(
      html("b", {}, title(known)),
      " ",
      html("span", {}, known ? detail(known) : ""),
      " ",
      html(
        "span",
        { class: "fine" },
        known ? say.expires(momentText(known.expires_at)) : failure || labels.loading,
      ),
    );
  });
  return html("li", {}, link);
}

/** @param {Room} room */
function describeRoom({ status, players }) {
  const { labels, say } = words();
  const state =
    status === "waiting"
      ? labels.waitingForPlayers
      : status === "playing"
        ? labels.underWay
        : labels.finished;
  const who = players.length > 2 ? say.players(players.length) : players.map(mention).join(", ");
  return [state, who].filter(Boolean).join(" · ");
}

/** @param {Game} game */
const describeGame = (game) =>
  [words().say.rules(game), statusText(game), words().say.attemptCount(game.attempts)].join(" · ");
