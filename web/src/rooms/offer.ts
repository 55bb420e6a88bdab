// Asking for a quick match, keeping its offer open while the player waits, and giving it up.

import { deleteGame } from "../api/games";
import { ApiError, asApiError } from "../api/request";
import { createRoom, findMatch, finishRoom, finishRoomOnClosing } from "../api/rooms";
import type { Rules } from "../api/types";
import { goInstead } from "../game/address";
import { roomHash } from "../game/links";
import { listen, onDispose, onReturn } from "../lib/effects";
import { randomText } from "../lib/random";
import { sleep } from "../lib/sleep";
import { noteLeftRoom } from "../storage/left-rooms";
import { lastOffer } from "../storage/offer";
import { forgetPlace, placeIn, updatePlace } from "../storage/rooms";
import { asOptions, codeLength, object, text } from "../storage/schema";
import { lastLevel } from "../storage/settings";
import { Stored } from "../storage/stored";
import { words } from "../text/language";
import { newJoin } from "./keys";
import { nobodyHasCome } from "./kinds";
import type { Visit } from "./visit";

/** The server keeps an offer for 30 seconds, so one renewal may be lost. */
const RENEW_MS = 10_000;

/** The offer that this tab withdrew as it was unloaded. If that was a reload, it is made again. */
const interrupted = new Stored(
  "interrupted-offer.v1",
  object({ code: text, length: codeLength, secret: text }),
  { area: "sessionStorage" },
);

/** Asks for a stranger, and goes to the duel's room. An empty secret is drawn. */
export async function lookForStranger(
  length: Rules["length"],
  secret: string,
  until: AbortSignal,
): Promise<void> {
  // An earlier request may still be waiting, and the player must not meet themselves.
  const earlier = lastOffer.latest();
  if (earlier.code) await withdraw(earlier.code);
  const isUnanswered = earlier.key && !earlier.code && earlier.length === length;
  const key = isUnanswered ? earlier.key : randomText();
  lastOffer.set({ key, length, code: "" });
  const { id, room = "" } = await findMatch(key, length, secret).catch((error) => {
    if (!asApiError(error).inconclusive) lastOffer.reset();
    throw error;
  });
  lastOffer.set({ key, length, code: room });
  // The player has gone on to another screen meanwhile.
  if (until.aborted) return deleteGame(id);
  updatePlace(room, { kind: "duel", gameId: id });
  goInstead(roomHash(room));
}

export function keepOfferOpen(visit: Visit): void {
  const [{ code, key }, { gameId }] = [lastOffer.value, visit.place];
  if (code !== visit.code) return;

  async function renew(): Promise<void> {
    if (!visit.isLookingForStranger) return;
    const game = await findMatch(key, visit.room.length);
    // A server that has lost the offer has made a new one, at which nobody is waiting.
    if (game.id !== gameId) await deleteGame(game.id);
  }
  // Whatever a failure leads to, the room's own events tell of it.
  const tryRenewing = () => renew().catch(asApiError);
  async function keepRenewing(): Promise<void> {
    while (!visit.stay.aborted && visit.room.status === "waiting") {
      await tryRenewing();
      await sleep(RENEW_MS);
    }
  }
  keepRenewing();
  onReturn(tryRenewing);
  // No stranger should meet somebody who is looking at another screen, or has closed the page.
  onDispose(async () => {
    // If one has come in this instant, the player is called back to that duel.
    if (visit.isLookingForStranger && !(await withdraw(code))) noteLeftRoom({ code, known: "" });
  });
  listen(window, "pagehide", () => {
    if (!visit.isLookingForStranger) return;
    interrupted.set({ code, length: visit.room.length, secret: visit.game?.own_secret ?? "" });
    finishRoomOnClosing(code, gameId).catch(asApiError);
  });
  // Back can bring the page out of the browser's cache, just as it was.
  listen(window, "pageshow", () => resumeOffer(code, visit.stay));
}

/** After a reload, goes on looking in a new room, unless a stranger has come to this one in time. */
export async function resumeOffer(code: string, until: AbortSignal): Promise<void> {
  const { code: withdrawn, length, secret } = interrupted.value;
  if (withdrawn !== code) return;
  interrupted.reset();
  if (await withdraw(code)) await lookForStranger(length, secret, until).catch(asApiError);
}

/**
 * Says whether the offer has ended with nobody having come. A duel that has begun is left as it is,
 * and if the request fails, the offer runs out by itself.
 */
async function withdraw(code: string): Promise<boolean> {
  const { gameId } = placeIn(code);
  const room = gameId ? await finishRoom(code, gameId).catch(asApiError) : null;
  const isWithdrawn = room !== null && !(room instanceof ApiError) && nobodyHasCome(room);
  if (isWithdrawn) forgetPlace(code);
  return isWithdrawn;
}

export function stopLooking({ code, place, requests, stay }: Visit): void {
  requests.run({ id: "leave" }, async () => {
    await deleteGame(place.gameId);
    forgetPlace(code);
    if (!stay.aborted) goInstead("#new=duel");
  });
}

export function turnToComputer({ code, place, room, game, requests, stay }: Visit): void {
  requests.run({ id: "computer" }, async () => {
    const refusal = await finishRoom(code, place.gameId).then(() => null, asApiError);
    // A stranger has come in this very instant, and that duel is the one to play.
    if (refusal?.code === "not_allowed") return;
    if (refusal) throw refusal;
    const made = await createRoom({ ...asOptions(room), mode: "duel", computer: lastLevel.value });
    const joining = newJoin(words().labels.me, game?.own_secret ?? "");
    updatePlace(made.code, { kind: "computer", hostKey: made.host_key, joining });
    forgetPlace(code);
    if (!stay.aborted) goInstead(roomHash(made.code));
  });
}
