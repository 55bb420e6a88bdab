// Calls the player back when others are waiting for them.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { callInTab } from "../components/tab-title";
import { listen, onChange, onDispose } from "../lib/effects";
import { forgetLeftRoom, noteLeftRoom } from "../storage/left-rooms";
import type { Label } from "../text/en";
import { words } from "../text/language";
import { ring } from "./alerts";
import { isPlayedTogether } from "./kinds";
import type { Visit } from "./visit";

/** For the room that is on the screen. When the player leaves it, another screen takes over. */
export function callFromRoom(visit: Visit): void {
  const endIsUnseen = signal(false);
  onChange(
    () => visit.room.status === "finished",
    (hasEnded) => (endIsUnseen.value = hasEnded && document.hidden),
  );
  listen(document, "visibilitychange", () => (endIsUnseen.value &&= document.hidden));
  callPlayer(computed(() => reasonToCall(visit, endIsUnseen.value)));

  forgetLeftRoom(visit.code);
  onDispose(() => {
    if (isAwaited(visit)) noteLeftRoom({ code: visit.code, known: nameOfCall(visit) });
  });
}

/** Shows the reason in the tab for as long as it holds, and rings when it is new. */
export function callPlayer(reason: ReadonlySignal<Label | null>): void {
  effect(() => (reason.value ? callInTab(reason.value) : undefined));
  onChange(
    () => reason.value,
    (now, before) => {
      // A player whose own guess completes the first inning has just been here.
      const followsOwnMove = before === "hasBegun" && now === "yourMove";
      const isOldNews = before === "rematchIsOpen" && now === "hasEnded";
      if (now && !followsOwnMove && !isOldNews) ring(words().labels[now]);
    },
  );
}

export function reasonToCall(visit: Visit, endIsUnseen = false): Label | null {
  const { place, room, game } = visit;
  if (!(place.gameId || place.invitation) || !isPlayedTogether(room)) return null;
  if (room.status === "finished") {
    const rematch = !visit.requests.isRunning("rematch") && visit.missedRematch;
    if (rematch) return rematch.status === "waiting" ? "rematchIsOpen" : "hasBegun";
    return endIsUnseen ? "hasEnded" : null;
  }
  if (!game || visit.me?.status !== "playing") return null;
  if (game.attempts === 0) return "hasBegun";
  return visit.kind === "duel" && visit.isMyMove ? "yourMove" : null;
}

/** Each move is a call of its own, since no reading may fall between one and the next. */
export function nameOfCall(visit: Visit, endIsUnseen = false): string {
  const reason = reasonToCall(visit, endIsUnseen);
  return reason ? `${reason} ${visit.room.status} ${visit.game?.attempts}` : "";
}

/** An offer of a quick match is not followed, since leaving its screen withdraws it. */
function isAwaited({ room, place, isLookingForStranger }: Visit): boolean {
  const hasSeat = place.gameId !== "" || place.joining !== null;
  return hasSeat && isPlayedTogether(room) && room.status !== "finished" && !isLookingForStranger;
}
