// Calls the player back when others are waiting for them, and keeps the screen on while they play.

/** @import { Label } from "../../text/vocabulary.js" */
/** @import { Visit } from "./visit.js" */
import { mountEach, Observable } from "../../lib/observable.js";
import { words } from "../../text/language.js";
import { ring, showInTab } from "./alerts.js";
import { isLookingForStranger } from "./offer.js";
import { missedRematch } from "./sequel.js";

/** Nobody watches the screen through an inning or a race that is as long as this. */
const SLOW_PACE_SECONDS = 3600;

/** @type {(visit: Visit, signal: AbortSignal) => void} */
export function callPlayer(visit, signal) {
  let before = reasonToCall(visit);
  visit.watch(signal, [visit.sequel], () => {
    const reason = reasonToCall(visit);
    const call = reason ? words().labels[reason] : "";
    showInTab(call);
    // A player whose own guess completes the first inning has just been here.
    const followsOwnMove = before === "hasBegun" && reason === "yourMove";
    if (reason && reason !== before && !followsOwnMove) ring(call);
    before = reason;
  });
  signal.addEventListener("abort", () => showInTab(""));
}

/** @type {(visit: Visit) => Label | null} */
function reasonToCall(visit) {
  const { gameId, invitation } = visit.place;
  if (!(gameId || invitation) || visit.kind === "computer" || visit.kind === "challenge")
    return null;
  if (visit.room.value.status === "finished") {
    const rematch = !visit.requests.isRunning("rematch") && missedRematch(visit);
    return rematch ? (rematch.status === "waiting" ? "rematchIsOpen" : "hasBegun") : null;
  }
  const game = visit.board.value?.game.value;
  if (!game || visit.me?.status !== "playing") return null;
  if (game.attempts === 0) return "hasBegun";
  return visit.kind === "duel" && visit.isMyMove ? "yourMove" : null;
}

/** @type {(visit: Visit, signal: AbortSignal) => void} */
export function keepScreenOn(visit, signal) {
  const isWanted = new Observable(false);
  function decide() {
    const { status, time_limit } = visit.room.value;
    const isLive =
      (visit.kind === "duel" || visit.kind === "race") && time_limit < SLOW_PACE_SECONDS;
    // Somebody who only watches may be running the projector.
    const takesPart = (visit.me?.status ?? "playing") === "playing";
    const isPlaying = status === "playing" && isLive && takesPart;
    isWanted.set((isPlaying || isLookingForStranger(visit)) && !document.hidden);
  }
  visit.watch(signal, [], decide);
  // The browser takes the lock away from a hidden tab, so it is asked for again on each return.
  document.addEventListener("visibilitychange", decide, { signal });

  mountEach(signal, isWanted, async (wanted, signal) => {
    // Plain http has no wake locks, and a phone that is saving power refuses one.
    const lock = wanted && (await navigator.wakeLock?.request("screen").catch(() => null));
    if (!lock) return;
    if (signal.aborted) lock.release();
    signal.addEventListener("abort", () => lock.release());
  });
}
