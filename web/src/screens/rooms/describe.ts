// A room and its players in words.

import type { Player, Room } from "../../api/types";
import { awaitedPlayers, isChallenge, isOffer, kindOf } from "../../rooms/kinds";
import { bySide } from "../../rooms/rounds";
import type { Visit } from "../../rooms/visit";
import { entryFor, inParts, isolated, sentences } from "../../text/compose";
import { inEveryLanguage, words } from "../../text/language";
import { durationText, momentText } from "../../text/time";

/** Against the computer nobody types a name, so the page joins as "Me" in its language of the time. */
export const isUnnamed = ({ facesComputer = false, name }: Player): boolean =>
  facesComputer && inEveryLanguage("me").includes(name);

export function nameOf(player: Player): string {
  const { labels } = words();
  if (player.computer) return labels.computer;
  if (player.isStranger) return player.name === "Home" ? labels.home : labels.away;
  return isUnnamed(player) ? labels.me : player.name;
}

export const mention = (player: Player): string => isolated(nameOf(player));

export const mentionAll = (players: Player[]): string => players.map(mention).join(", ");

/** A name that is cut short, for a line that has to fit a phone. */
export const mentionBriefly = (player: Player): string =>
  isolated(nameOf(player).replace(/^(.{8}).{2,}/u, "$1…"));

export const statusText = ({ status }: { status: string }): string =>
  entryFor(status, words().say.playerStatus) ?? words().labels.finished;

export function titleOf(room: Room): string {
  const { labels, say } = words();
  const { easy, normal, perfect } = labels;
  return inParts(
    labels[room.quick_match ? "quickMatch" : kindOf(room)],
    entryFor(room.computer, { easy, normal, perfect }),
    room.round > 1 && say.round(room.round),
  );
}

export function rulesOf(room: Room): string {
  const { say } = words();
  const expiry = isChallenge(room) && say.expires(momentText(room.expires_at));
  if (room.time_limit === 0) return inParts(say.options(room), expiry);
  const time = durationText(room.time_limit);
  const grace = room.grace > room.time_limit && say.firstInning(durationText(room.grace));
  const pace = room.mode === "duel" ? sentences(say.perInning(time), grace) : time;
  return inParts(say.options(room), pace);
}

/** What the room is waiting for, or how it ended. */
export function stateOf({ room, me, place, canStart }: Visit): string {
  const { labels, say } = words();
  if (room.status === "finished") return inParts(labels.finished, verdictOf(room, me));
  if (isChallenge(room)) return labels.openToAll;
  if (room.status === "playing") {
    const [first, second] = room.mode === "duel" ? awaitedPlayers(room) : [];
    return first && !second ? say.waitingFor(mention(first)) : labels.underWay;
  }
  if (isOffer(room)) return labels.lookingForStranger;
  if (room.mode === "duel") return labels.waitingForOpponent;
  if (canStart) return labels.readyToStart;
  return room.start === "host" && !place.hostKey ? labels.waitingForHost : labels.waitingForPlayers;
}

export function verdictOf({ players, called_off }: Room, me?: Player): string {
  const { labels, say } = words();
  if (called_off) return labels.calledOff;
  const [winner, other] = players.filter(({ rank }) => rank === 1);
  if (!winner) return labels.nobodyWon;
  if (other) return labels.draw;
  return winner === me ? labels.youWin : say.winner(mention(winner));
}

export function whyCalledOff(room: Room): string | undefined {
  const { labels, say } = words();
  return entryFor(room.call_off_reason, {
    no_show: say.noShow(mentionAll(awaitedPlayers(room))),
    left: room.players.length < 2 ? labels.offerWithdrawn : labels.leftEarly,
    declined: labels.rematchDeclined,
    unmatched: labels.offerRanOut,
  });
}

/** The running score of a duel's rematches. */
export function winsSoFar(room: Room): string {
  const [first, second] = bySide(room);
  if (!first || !second) return "";
  const named = mentionBriefly(first) === mentionBriefly(second) ? mention : mentionBriefly;
  return `${named(first)} ${first.wins}\u00a0:\u00a0${second.wins} ${named(second)}`;
}

/** What has become of a finished room's rematch. */
export function sequelNews({ room, sequel: { value: sequel }, missedRematch }: Visit): string {
  const { labels, say } = words();
  if (!sequel) return "";
  if (sequel === "gone") return labels.rematchIsGone;
  const isDeclined = sequel.code === room.next_room && sequel.call_off_reason === "declined";
  // A round that was itself declined has said so already.
  if (isDeclined && room.call_off_reason !== "declined") return labels.rematchDeclined;
  if (sequel.status === "playing") return say.roundRuns(sequel.round);
  return missedRematch ? labels.rematchIsOpen : say.latestRound(sequel.round);
}
