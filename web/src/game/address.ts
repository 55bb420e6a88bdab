// What the address bar asks for, and the ways to change that. `links.ts` makes the addresses.

import { signal } from "@preact/signals-core";
import { lastGame } from "../storage/last-game";
import { player } from "../storage/player";
import { ROOM_KINDS } from "../storage/rooms";
import {
  cleanCode,
  fieldsOf,
  gameHash,
  PROFILE_HASH,
  type RecordLink,
  recordLinkIn,
} from "./links";

export type ScreenName =
  "game" | "daily" | "puzzles" | "helper" | "riddles" | "rooms" | "leagues" | "profile" | "admin";
type PartOfRiddles = "solve" | "type-in" | "worksheet";
export type Address = ReturnType<typeof read>;

const PARTS_OF_RECORD = ["me", "history", "progress"] as const;

/** The link to a record that has just been opened, until the player has said what to do. */
export const openedLink = signal<RecordLink | null>(null);

export const address = signal(read());
window.addEventListener("hashchange", () => (address.value = read()));

function read() {
  restoreFragment();
  takeKeyOutOfAddress();
  returnToRunningGame();
  guardPlayersGame();
  const fields = fieldsOf(location.hash.slice(1));
  const [room, token] = [cleanCode(fields.get("room")), fields.get("handover")];
  const newRoom = ROOM_KINDS.find((kind) => kind === fields.get("new"));
  const partOfRecord = PARTS_OF_RECORD.find((part) => fields.has(part));
  const partOfRiddles = partOfRiddlesIn(fields);
  let screen: ScreenName = "game";
  if (fields.has("daily")) screen = "daily";
  if (fields.has("puzzle")) screen = "puzzles";
  if (fields.has("helper")) screen = "helper";
  if (partOfRiddles) screen = "riddles";
  if (fields.has("admin")) screen = "admin";
  if (partOfRecord) screen = "profile";
  if (room || newRoom || fields.has("mine")) screen = "rooms";
  if (fields.get("league") || fields.get("new") === "league") screen = "leagues";
  return {
    screen,
    partOfRecord,
    partOfRiddles,
    riddle: fields.get("riddle") ?? "",
    room,
    newRoom,
    league: cleanCode(fields.get("league")),
    handover: token ? { member: Number(fields.get("member")), token } : null,
    namesRound: fields.has("round"),
    round: Number(fields.get("round")),
    date: fields.get("daily") ?? fields.get("puzzle") ?? "",
    challenge: fields.has("challenge"),
    gameId: fields.get("game") || fields.get("challenge") || null,
  };
}

function partOfRiddlesIn(fields: Map<string, string>): PartOfRiddles | undefined {
  if (fields.has("riddle")) return "solve";
  if (fields.get("new") === "riddle") return "type-in";
  return fields.has("worksheet") ? "worksheet" : undefined;
}

/** Some QR scanners escape the `#`. This mends it after a `?`, and the server mends `/%23room=…`. */
function restoreFragment(): void {
  if (location.hash === "" && location.search.includes("%23"))
    showAddress(location.search.replace("%23", "#"));
}

/** Whoever has a player's key is that player, so it leaves the address and the tab's history. */
function takeKeyOutOfAddress(): void {
  openedLink.value = recordLinkIn(location.hash.slice(1));
  if (openedLink.value) showAddress(PROFILE_HASH);
}

/** An address that names nothing leads to the game that was running in this tab, if one was. */
function returnToRunningGame(): void {
  const { hash, running } = lastGame.value;
  if (location.hash === "" && hash && running) showAddress(hash);
}

/** On a shared device, Back must not lead into a game of a player who has signed out. */
function guardPlayersGame(): void {
  const [owner, { source }] = [history.state?.owner, player.value];
  if (owner && owner !== source) showAddress(location.pathname);
  else if (source && location.hash.startsWith("#game="))
    history.replaceState({ ...history.state, owner: source }, "");
}

/** Rewrites the address bar, and leaves the screen as it is. */
export function showAddress(url: string): void {
  history.replaceState(null, "", url);
}

/** For a reply that leads to another screen: tells whether the player is still on this one. */
export function watchIfStillHere(): () => boolean {
  // `address` changes a moment later than this does, and a reply may come in between.
  const here = location.hash;
  return () => location.hash === here;
}

/** Goes to an address as a link would. */
export function go(hash: string): void {
  location.hash = hash;
}

/** Goes to an address in place of the one that led there, which Back should skip. */
export function goInstead(hash: string): void {
  showAddress(hash);
  address.value = read();
}

/** Puts a new game in the address bar, so that Back leads to the one before it. */
export function visitGame(id: string): void {
  // Back must never lead to an address with no game, which would start yet another.
  if (address.value.gameId) history.pushState(null, "", gameHash(id));
  goInstead(gameHash(id));
}
