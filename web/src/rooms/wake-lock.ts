import { signal } from "@preact/signals-core";
import { forEachValue, listen } from "../lib/effects";
import { isPlayedTogether } from "./kinds";
import type { Visit } from "./visit";

/** Nobody watches the screen through an inning or a race that is as long as this. */
const SLOW_PACE_SECONDS = 3600;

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
