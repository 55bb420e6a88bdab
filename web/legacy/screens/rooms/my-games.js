// The rooms and games that this browser has been in. How each stands is asked of the server.

/** @import { Game, Room } from "../../api/types.js" */
/** @import { Place } from "../../storage/rooms.js" */
/** @import { Label } from "../../text/vocabulary.js" */
import { peekAtGame } from "../../api/endpoints.js";
import { ApiError, asApiError } from "../../api/request.js";
import { peekAtRoom } from "../../api/rooms.js";
import { dailyHash, gameHash, PROFILE_HASH, roomHash, roundHash } from "../../game/address.js";
import { html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { player } from "../../storage/player.js";
import { forgetRecentGame, recentGames } from "../../storage/recent-games.js";
import { forgetPlace, rooms } from "../../storage/rooms.js";
import { worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { dateText } from "../../text/time.js";
import { codeBox } from "../../views/code-box.js";
import { leagueList } from "../../views/league-list.js";
import { mention, statusText, titleOf, verdictOf } from "./describe.js";
import { forgetResults, keepResults, keptResults } from "./kept-results.js";
import { listRow } from "./list-row.js";

/** @typedef {Room & { ownSeat: number | undefined }} OwnRoom */

/** @param {AbortSignal} signal */
export function myGames(signal) {
  return html(
    "div",
    { class: "stack narrow" },
    html("section", { class: "card" }, codeBox()),
    recordCard(signal),
    leagueList(signal),
    listCard(
      "myRooms",
      rooms.value.places.map((place) => roomRow(place, signal)),
    ),
    listCard(
      "recentGames",
      recentGames.value.map((recent) => gameRow(recent, signal)),
    ),
  );
}

/** @param {AbortSignal} signal */
function recordCard(signal) {
  const [title, detail] = [html("b"), html("span", { class: "fine" })];
  watch(signal, [player, language], () => {
    const [{ key, name }, { labels, say }] = [player.value, words()];
    title.textContent = key ? say.recordOf(name) : labels.keepRecord;
    detail.textContent = key ? labels.recordInShort : labels.offerInShort;
  });
  const link = html("a", { href: PROFILE_HASH }, title, " ", detail);
  return html("section", { class: "card way-to-record" }, link);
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

/** @type {(place: Place, signal: AbortSignal) => HTMLElement} */
function roomRow(place, signal) {
  const { code, kind } = place;
  return listRow(signal, readOwnRoom(place), {
    href: (room) => (room?.next_room ? roundHash(room) : roomHash(code)),
    title: (room) => (room ? titleOf(room) : `${words().labels[kind]} · ${code}`),
    detail: (room) =>
      room ? describeRoom(room) : keptResults(code) ? words().labels.resultsKept : "",
    question: () => (keptResults(code) ? words().labels.forgetResultsQuestion : ""),
    forget() {
      forgetPlace(code);
      forgetResults(code);
    },
  });
}

/** @type {(place: Place) => Promise<OwnRoom>} */
async function readOwnRoom({ code, gameId }) {
  const room = await peekAtRoom(code);
  keepResults(room);
  const game =
    gameId && room.status !== "waiting" ? await peekAtGame(gameId).catch(asApiError) : null;
  return { ...room, ownSeat: game instanceof ApiError ? undefined : game?.seat };
}

/** @param {OwnRoom} room */
function describeRoom(room) {
  const { players } = room;
  const who =
    players.length > 2 ? words().say.players(players.length) : players.map(mention).join(", ");
  return [resultOf(room), who].filter(Boolean).join(" · ");
}

/** @param {OwnRoom} room */
function resultOf(room) {
  const { labels, say } = words();
  const me = room.players.find(({ seat }) => seat === room.ownSeat);
  if (room.status === "waiting") return labels.waitingForPlayers;
  if (room.mode === "race" && me?.rank) return say.place(me.rank, room.players.length);
  if (room.mode === "race" && me && me.status !== "playing") return statusText(me);
  if (room.status === "playing") return labels.underWay;
  const hasLost = me && !me.rank && room.players.some(({ rank }) => rank);
  return hasLost ? labels.youLost : verdictOf(room, me);
}

/** @type {(recent: { game: string, daily: string }, signal: AbortSignal) => HTMLElement} */
const gameRow = ({ game: id, daily }, signal) =>
  listRow(signal, peekAtGame(id), {
    href: () => (daily ? dailyHash(daily) : gameHash(id)),
    title: () =>
      daily ? `${words().labels.dailyPuzzle} · ${dateText(daily)}` : words().labels.soloGame,
    detail: (game) => (game ? describeGame(game) : ""),
    forget: () => forgetRecentGame(id),
  });

/** @param {Game} game */
const describeGame = (game) =>
  [words().say.rules(game), statusText(game), words().say.attemptCount(game.attempts)].join(" · ");
