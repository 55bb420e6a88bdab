// A solo game's id is its only credential, so it goes in the fragment, which no proxy logs. A room's
// address is meant to be passed on, so it holds the code alone: the keys are in storage.

import { Observable } from "../lib/observable.js";
import { lastGame } from "../storage/last-game.js";
import { player } from "../storage/player.js";
import { ROOM_KINDS } from "../storage/rooms.js";

export const HELPER_HASH = "#helper";
export const PROFILE_HASH = "#me";
export const NEW_LEAGUE_HASH = "#new=league";

/** The player's key from a link that has just been opened, until the player has said what to do. */
export const offeredKey = new Observable(/** @type {string | null} */ (null));

/** @typedef {"game" | "daily" | "helper" | "rooms" | "leagues" | "profile" | "admin"} ScreenName */

function read() {
  restoreFragment();
  takeKeyOutOfAddress();
  returnToRunningGame();
  guardPlayersGame();
  const fields = fieldsOf(location.hash.slice(1));
  const room = fields.get("room");
  const newRoom = ROOM_KINDS.find((kind) => kind === fields.get("new"));
  /** @type {ScreenName} */
  let screen = "game";
  if (fields.has("daily")) screen = "daily";
  if (fields.has("helper")) screen = "helper";
  if (fields.has("admin")) screen = "admin";
  if (fields.has("me")) screen = "profile";
  if (room || newRoom || fields.has("mine")) screen = "rooms";
  if (fields.get("league") || fields.get("new") === "league") screen = "leagues";
  return {
    screen,
    room,
    namesRound: fields.has("round"),
    newRoom,
    league: fields.get("league"),
    round: Number(fields.get("round")),
    date: fields.get("daily") ?? "",
    challenge: fields.has("challenge"),
    gameId: fields.get("game") || fields.get("challenge") || null,
  };
}

/**
 * The fields of a link's fragment. Chat apps take what follows a link into it, such as a full stop
 * or a Korean particle, so that is left out.
 * @param {string} fragment
 */
export function fieldsOf(fragment) {
  /** @param {string} text */
  const withoutTail = (text) =>
    text.normalize("NFKC").replace(/[^A-Za-z0-9\s\p{Pd}\p{Cf}].*/su, "") || text;
  const fields = [...new URLSearchParams(fragment.replace(/%3D/gi, "="))];
  return new Map(fields.map(([name, value]) => [withoutTail(name), withoutTail(value)]));
}

/** Some QR scanners escape the `#`. This mends it after a `?`, and the server mends `/%23room=…`. */
function restoreFragment() {
  if (location.hash === "" && location.search.includes("%23"))
    history.replaceState(null, "", location.search.replace("%23", "#"));
}

/** Whoever has a player's key is that player, so it leaves the address and the tab's history. */
function takeKeyOutOfAddress() {
  const key = fieldsOf(location.hash.slice(1)).get("player");
  if (key !== undefined) history.replaceState(null, "", PROFILE_HASH);
  offeredKey.set(key ?? null);
}

/** An address that names nothing leads to the game that was running in this tab, if one was. */
function returnToRunningGame() {
  const { hash, running } = lastGame.value;
  if (location.hash === "" && hash && running) history.replaceState(null, "", hash);
}

/** On a shared device, Back must not lead into a game of a player who has signed out. */
function guardPlayersGame() {
  const [owner, { lineage }] = [history.state?.owner, player.value];
  if (owner && owner !== lineage) history.replaceState(null, "", location.pathname);
  else if (lineage && location.hash.startsWith("#game="))
    history.replaceState({ ...history.state, owner: lineage }, "");
}

/** What the address bar asks for. */
export const address = new Observable(read());
window.addEventListener("hashchange", () => address.set(read()));

/**
 * Puts a new game in the address bar, so that Back leads to the one before it.
 * @param {string} id
 */
export function visitGame(id) {
  const hash = gameHash(id);
  // Back must never lead to an address with no game, which would start yet another.
  if (address.value.gameId) history.pushState(null, "", hash);
  else history.replaceState(null, "", hash);
  address.set(read());
}

export const pageUrl = () => location.origin + location.pathname;

/** Whether a link to this page opens on this computer alone. */
export const isPageLocal = () =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** @param {string} id */
export const gameHash = (id) => `#${new URLSearchParams({ game: id })}`;

/** @param {string} code */
export const roomHash = (code) => `#${new URLSearchParams({ room: code })}`;

/**
 * A room's plain address leads on to its latest rematch, and this one does not.
 * @param {{ code: string, round: number }} room
 */
export const roundHash = ({ code, round }) => `${roomHash(code)}&round=${round}`;

/** @param {string} code */
export const leagueHash = (code) => `#${new URLSearchParams({ league: code })}`;

/** @type {(code: string, round: number) => string} */
export const leagueRoundHash = (code, round) => `${leagueHash(code)}&round=${round}`;

/** @param {string} date */
export const dailyHash = (date) => `#${new URLSearchParams({ daily: date })}`;

/** @param {string} code */
export const goToRoom = (code) => goInstead(roomHash(code));

/**
 * Goes to an address in place of the one that led there, which Back should skip.
 * @param {string} hash
 */
export function goInstead(hash) {
  history.replaceState(null, "", hash);
  address.set(read());
}
