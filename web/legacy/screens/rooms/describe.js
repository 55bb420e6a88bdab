// A room and its players in words.

/** @import { Player, Room } from "../../api/types.js" */
/** @import { Visit } from "./visit.js" */
import { inEveryLanguage, words } from "../../text/language.js";
import { isolated } from "../../text/names.js";
import { durationText, momentText } from "../../text/time.js";
import { kindOf } from "./keys.js";
import { isOffer } from "./offer.js";

/**
 * Against the computer nobody types a name, so the page joins as "Me" in its language of the time.
 * @param {Player} player
 */
export const isUnnamed = ({ facesComputer, name }) =>
  facesComputer && inEveryLanguage("me").includes(name);

/** @param {Player} player */
export function nameOf(player) {
  if (player.computer) return words().labels.computer;
  if (player.isStranger) return words().labels[player.name === "Home" ? "home" : "away"];
  return isUnnamed(player) ? words().labels.me : player.name;
}

/** @param {Player} player */
export const mention = (player) => isolated(nameOf(player));

/**
 * The same, cut short for a line that has to fit a phone.
 * @param {Player} player
 */
export const mentionBriefly = (player) => isolated(nameOf(player).replace(/^(.{8}).{2,}/u, "$1…"));

/** @param {{ status: string }} player */
export const statusText = ({ status }) =>
  new Map(Object.entries(words().say.playerStatus)).get(status) ?? words().labels.finished;

/** @param {Room} room */
export function titleOf(room) {
  const { labels, say } = words();
  const level = room.computer && labels[room.computer];
  return [
    labels[room.quick_match ? "quickMatch" : kindOf(room)],
    level,
    room.round > 1 && say.round(room.round),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Room} room */
export function rulesOf(room) {
  const { say } = words();
  const expiry = room.start === "now" ? ` · ${say.expires(momentText(room.expires_at))}` : "";
  if (room.time_limit === 0) return say.options(room) + expiry;
  const time = durationText(room.time_limit);
  const grace = room.grace > room.time_limit ? ` ${say.firstInning(durationText(room.grace))}` : "";
  return `${say.options(room)} · ${room.mode === "duel" ? say.perInning(time) + grace : time}`;
}

/**
 * The players of a running duel who have not moved in this inning.
 * @param {Player[]} players
 */
function awaited(players) {
  const inningsPlayed = Math.min(...players.map(({ attempts }) => attempts));
  return players.filter(({ attempts }) => attempts === inningsPlayed);
}

/** @param {Visit} visit */
export function canStart({ room: { value: room }, place }) {
  if (room.mode !== "race" || room.status !== "waiting") return false;
  if (place.hostKey) return room.players.length >= 1;
  return room.start === "player" && Boolean(place.gameId) && room.players.length >= 2;
}

/**
 * What the room is waiting for, or how it ended.
 * @param {Visit} visit
 */
export function stateOf(visit) {
  const { labels, say } = words();
  const room = visit.room.value;
  if (room.status === "finished") return `${labels.finished} · ${verdictOf(room, visit.me)}`;
  if (room.start === "now") return labels.openToAll;
  if (room.status === "playing") {
    const [first, second] = room.mode === "duel" ? awaited(room.players) : [];
    return first && !second ? say.waitingFor(mention(first)) : labels.underWay;
  }
  if (isOffer(room)) return labels.lookingForStranger;
  if (room.mode === "duel") return labels.waitingForOpponent;
  if (canStart(visit)) return labels.readyToStart;
  return room.start === "host" && !visit.place.hostKey
    ? labels.waitingForHost
    : labels.waitingForPlayers;
}

/** @type {(room: Room, me: Player | undefined) => string} */
export function verdictOf({ players, called_off }, me) {
  const { labels, say } = words();
  if (called_off) return labels.calledOff;
  const [winner, other] = players.filter(({ rank }) => rank === 1);
  if (!winner) return labels.nobodyWon;
  if (other) return labels.draw;
  return winner === me ? labels.youWin : say.winner(mention(winner));
}

/** @param {Room} room */
export function whyCalledOff({ call_off_reason, players }) {
  const { labels, say } = words();
  const inningsPlayed = Math.min(...players.map(({ attempts }) => attempts));
  const absent = players.filter(({ attempts }) => attempts === inningsPlayed).map(mention);
  const reasons = new Map([
    ["no_show", say.noShow(absent.join(", "))],
    ["left", players.length < 2 ? labels.offerWithdrawn : labels.leftEarly],
    ["declined", labels.rematchDeclined],
    ["unmatched", labels.offerRanOut],
  ]);
  return reasons.get(call_off_reason ?? "") ?? "";
}

/**
 * The running score of a duel's rematches.
 * @param {Room} room
 */
export function seriesOf({ players: [first, second] }) {
  if (!first || !second) return "";
  const named = mentionBriefly(first) === mentionBriefly(second) ? mention : mentionBriefly;
  return `${named(first)} ${first.wins}\u00a0:\u00a0${second.wins} ${named(second)}`;
}
