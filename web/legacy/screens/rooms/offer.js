// Asking for a quick match, and keeping its offer open for as long as the player waits.

/** @import { Room } from "../../api/types.js" */
/** @import { Visit } from "./visit.js" */
import { deleteGame } from "../../api/endpoints.js";
import { ApiError, asApiError } from "../../api/request.js";
import { askRoomTo, findMatch } from "../../api/rooms.js";
import { goToRoom } from "../../game/address.js";
import { onReturn } from "../../lib/on-return.js";
import { randomText } from "../../lib/random.js";
import { asCount, asRecord, asText } from "../../storage/parse.js";
import { forgetPlace, placeIn, updatePlace } from "../../storage/rooms.js";
import { Stored } from "../../storage/stored.js";

/** The server keeps an offer for 30 seconds, so one renewal may be lost. */
const RENEW_MS = 10_000;

/**
 * The latest request. It is stored before it is sent, and gets its room's `code` with the reply. So
 * a reload can repeat it, and go on renewing it.
 */
const lastOffer = new Stored("number-baseball.offer.v1", (json) => {
  const { key, length, code } = asRecord(json);
  return { key: asText(key), length: asCount(length), code: asText(code) };
});

/** @param {Room} room */
export const isOffer = ({ quick_match, round }) => quick_match === true && round === 1;

/** @param {Room} room */
export const nobodyHasCome = (room) => isOffer(room) && room.players.length < 2;

/** @param {Visit} visit */
export const isLookingForStranger = ({ room: { value: room }, place }) =>
  isOffer(room) && room.status === "waiting" && place.gameId !== "";

/**
 * Asks for a stranger, and goes to the duel's room. An empty secret is drawn.
 * @type {(length: number, secret: string, signal: AbortSignal) => Promise<void>}
 */
export async function lookForStranger(length, secret, signal) {
  // An earlier request may still be waiting, and the player must not meet themselves.
  const earlier = lastOffer.latest();
  if (earlier.code) await withdraw(earlier.code, placeIn(earlier.code).gameId);
  const isUnanswered = earlier.key && !earlier.code && earlier.length === length;
  const key = isUnanswered ? earlier.key : randomText();
  lastOffer.update(() => ({ key, length, code: "" }));
  const game = await findMatch({ key, length, secret }).catch((error) => {
    if (!asApiError(error).inconclusive) lastOffer.reset();
    throw error;
  });
  lastOffer.update(() => ({ key, length, code: game.room }));
  // The player has gone on to another screen meanwhile.
  if (signal.aborted) return deleteGame(game.id);
  updatePlace(game.room, { kind: "duel", gameId: game.id });
  goToRoom(game.room);
}

/** @type {(visit: Visit, signal: AbortSignal) => void} */
export function keepOfferOpen(visit, signal) {
  const { code, key } = lastOffer.value;
  if (code !== visit.code) return;
  const { gameId } = visit.place;

  async function renew() {
    if (!isLookingForStranger(visit)) return;
    const game = await findMatch({ key, length: visit.room.value.length, secret: "" });
    // A server that has lost the offer has made a new one, at which nobody is waiting.
    if (game.id !== gameId) await deleteGame(game.id);
  }
  // Whatever a failure leads to, the room's own events tell of it.
  const tryRenewing = () => renew().catch(asApiError);
  // Chrome would slow an interval in a hidden tab to once a minute, but not a timer set after a reply.
  async function keepRenewing() {
    if (signal.aborted || visit.room.value.status !== "waiting") return;
    await tryRenewing();
    setTimeout(keepRenewing, RENEW_MS);
  }
  keepRenewing();
  onReturn(signal, tryRenewing);

  // No stranger should meet somebody who is looking at another screen.
  signal.addEventListener("abort", () => {
    if (isLookingForStranger(visit)) withdraw(code, gameId);
  });
}

/**
 * A duel that has begun is left as it is. If this fails, the offer runs out by itself.
 * @type {(code: string, gameId: string) => Promise<void>}
 */
async function withdraw(code, gameId) {
  const room = gameId ? await askRoomTo("finish", code, gameId).catch(asApiError) : null;
  if (room && !(room instanceof ApiError) && nobodyHasCome(room)) forgetPlace(code);
}
