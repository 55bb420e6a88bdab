// Calls the player back when others are waiting for them, and keeps the screen on while they play.

import { effect, signal } from "@preact/signals";
import { tabCall } from "../components/tab-title";
import { forEachValue, listen, onChange, onDispose } from "../lib/effects";
import type { Label } from "../text/en";
import { words } from "../text/language";
import { ring } from "./alerts";
import { isPlayedTogether } from "./kinds";
import type { Visit } from "./visit";

/** Nobody watches the screen through an inning or a race that is as long as this. */
const SLOW_PACE_SECONDS = 3600;

export function callPlayer(visit: Visit): void {
  effect(() => {
    const reason = reasonToCall(visit);
    tabCall.value = reason ? words().labels[reason] : "";
  });
  onChange(
    () => reasonToCall(visit),
    (reason, before) => {
      // A player whose own guess completes the first inning has just been here.
      const followsOwnMove = before === "hasBegun" && reason === "yourMove";
      if (reason && !followsOwnMove) ring(words().labels[reason]);
    },
  );
  onDispose(() => (tabCall.value = ""));
}

function reasonToCall(visit: Visit): Label | null {
  const { place, room, game } = visit;
  if (!(place.gameId || place.invitation) || !isPlayedTogether(room)) return null;
  if (room.status === "finished") {
    const rematch = !visit.requests.isRunning("rematch") && visit.missedRematch;
    return rematch ? (rematch.status === "waiting" ? "rematchIsOpen" : "hasBegun") : null;
  }
  if (!game || visit.me?.status !== "playing") return null;
  if (game.attempts === 0) return "hasBegun";
  return visit.kind === "duel" && visit.isMyMove ? "yourMove" : null;
}

export function keepScreenOn(visit: Visit): void {
  // The browser takes the lock away from a hidden tab, so it is asked for again on each return.
  const isHidden = signal(document.hidden);
  listen(document, "visibilitychange", () => (isHidden.value = document.hidden));
  forEachValue(
    () => !isHidden.value && needsScreen(visit),
    async (isWanted, until) => {
      // Plain http has no wake locks, and a phone that is saving power refuses one.
      const lock = isWanted && (await navigator.wakeLock?.request("screen").catch(() => null));
      if (!lock) return;
      if (until.aborted) lock.release();
      until.addEventListener("abort", () => lock.release());
    },
  );
}

function needsScreen({ room, me, isLookingForStranger }: Visit): boolean {
  const isBrisk = isPlayedTogether(room) && room.time_limit < SLOW_PACE_SECONDS;
  // Somebody who only watches may be running the projector.
  const takesPart = (me?.status ?? "playing") === "playing";
  return isLookingForStranger || (room.status === "playing" && isBrisk && takesPart);
}
