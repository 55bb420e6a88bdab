// After a quick match. A stranger owes the other no rematch, and may leave without a word.

import { asApiError } from "../api/request";
import { finishRoom } from "../api/rooms";
import { forEachValue } from "../lib/effects";
import { sleep } from "../lib/sleep";
import { count, object, text } from "../storage/schema";
import { Stored } from "../storage/stored";
import { isOffer } from "./kinds";
import { lookForStranger } from "./offer";
import type { Visit } from "./visit";

/** This much of the grace is left for calling the rematch off, and for saying so. */
const MARGIN_SECONDS = 5;

/** The rematch that this tab waits in, so that a reload or another screen does not restart the wait. */
const waitingIn = new Stored("rematch-wait.v1", object({ code: text, since: count }), {
  area: "sessionStorage",
});

/** Calls a rematch off if the other stranger has not joined it within the grace. */
export function limitWaitForStranger(visit: Visit): void {
  const { room } = visit;
  if (!room.quick_match || isOffer(room)) return;
  forEachValue(
    () => visit.room.status === "waiting" && visit.place.gameId !== "",
    async (isWaiting, until) => {
      if (!isWaiting) return;
      if (waitingIn.value.code !== room.code) waitingIn.set({ code: room.code, since: Date.now() });
      const waited = Math.max(0, Date.now() - waitingIn.value.since);
      await sleep((room.grace - MARGIN_SECONDS) * 1000 - waited);
      while (!until.aborted && !(await callOff(visit))) await sleep(MARGIN_SECONDS * 1000);
    },
  );
}

/** Says whether the server has answered. It refuses if the stranger has come in this instant. */
async function callOff({ code, place, live, requests }: Visit): Promise<boolean> {
  try {
    live.take(await finishRoom(code, place.gameId));
    requests.problem.value = "strangerHasGone";
    return true;
  } catch (error) {
    return !asApiError(error).inconclusive;
  }
}

/** A rematch that is waiting is declined first, so that the other stranger hears of it at once. */
export function findAnother({ room, place, missedRematch, requests, stay }: Visit): void {
  requests.run({ id: "look" }, async () => {
    if (missedRematch?.status === "waiting")
      await finishRoom(missedRematch.code, place.gameId || place.invitation).catch(asApiError);
    if (!stay.aborted) await lookForStranger(room.length, "", stay);
  });
}
