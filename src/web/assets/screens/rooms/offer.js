// Asking for a quick match, and keeping its offer open for as long as the player waits.

/** @import { Room } from "../../api/types.js" */
/** @import { Visit } from "./visit.js" */
import { deleteGame } from "../../api/endpoints.js";
import { asApiError } from "../../api/request.js";
import { askRoomTo, findMatch } from "../../api/rooms.js";
import { goToRoom } from "../../game/address.js";
import { onReturn } from "../../game/boards.js";
import { every } from "../../lib/observable.js";
import { randomText } from "../../lib/random.js";
import { asRecord, asText } from "../../storage/parse.js";
import { forgetPlace, updatePlace } from "../../storage/rooms.js";
import { Stored } from "../../storage/stored.js";

/** The server keeps an offer for 30 seconds, so one renewal may be lost. */
const RENEW_MS = 10_000;

/** The request that this tab made last, so that a reload goes on renewing it. */
const lastOffer = new Stored(
  "number-baseball.offer.v1",
  (json) => ({ code: asText(asRecord(json).code), key: asText(asRecord(json).key) }),
  "sessionStorage",
);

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
  const key = randomText();
  const game = await findMatch({ key, length, secret });
  // The player has gone on to another screen meanwhile.
  if (signal.aborted) return deleteGame(game.id);
  lastOffer.update(() => ({ code: game.room, key }));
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
  tryRenewing();
  every(signal, RENEW_MS, tryRenewing);
  onReturn(signal, tryRenewing);

  // No stranger should meet somebody who is looking at another screen.
  signal.addEventListener("abort", () => {
    if (!isLookingForStranger(visit)) return;
    askRoomTo("finish", code, gameId).then(() => forgetPlace(code), asApiError);
  });
}
