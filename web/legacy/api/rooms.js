// Every call here is safe to repeat: at worst a lost reply to `createRoom` leaves a room empty.

/** @import { Game, Room, RoomOptions } from "./types.js" */
import { postAsPlayer } from "./players.js";
import { authorised, deleteIfThere, request, requestOnce } from "./request.js";

/** @param {string} code */
export const roomPath = (code) => `rooms/${encodeURIComponent(code)}`;

/**
 * A later release may add values. A room of an unknown mode is shown as a race, and one of an
 * unknown status as playing, so that the server judges each move.
 * @type {(json: Room) => Room}
 */
export const asRoom = (json) => ({
  ...json,
  mode: json.mode === "duel" ? "duel" : "race",
  status: json.status === "waiting" || json.status === "finished" ? json.status : "playing",
  players: json.players.map((player) => ({
    ...player,
    facesComputer: Boolean(json.computer) && !player.computer,
    isStranger: json.quick_match === true,
  })),
});

/**
 * A duel with the computer has nothing to host, and would crowd the player's list.
 * @type {(options: RoomOptions) => Promise<Room & { host_key: string }>}
 */
export const createRoom = (options) =>
  options.computer ? request("POST", "rooms", options) : postAsPlayer("rooms", options);

/** @type {(code: string) => Promise<Room>} */
export const getRoom = (code) => request("GET", roomPath(code)).then(asRoom);

/**
 * One try, for a caller that has retries of its own.
 * @type {(code: string) => Promise<Room>}
 */
export const peekAtRoom = (code) => requestOnce("GET", roomPath(code)).then(asRoom);

/**
 * With the same `key`, the server gives the same seat again.
 * @param {string} code
 * @param {{ key: string, name: string | undefined, secret: string }} join an empty secret is drawn
 * @param {string} invitation the player's game in the room before, for a duel's rematch
 * @returns {Promise<Game>}
 */
export function joinRoom(code, { key, name, secret }, invitation) {
  const headers = { "Idempotency-Key": key, ...authorised(invitation) };
  return postAsPlayer(`${roomPath(code)}/players`, secret ? { name, secret } : { name }, headers);
}

/**
 * With the same `key`, the server renews the offer and gives the same seat again.
 * @type {(offer: { key: string, length: number, secret: string }) => Promise<Game & { room: string }>}
 */
export const findMatch = ({ key, length, secret }) =>
  postAsPlayer("matches", secret ? { length, secret } : { length }, { "Idempotency-Key": key });

/** @type {(action: "start" | "finish" | "rematch", code: string, key: string, body?: object) => Promise<Room>} */
export const askRoomTo = (action, code, key, body) =>
  request("POST", `${roomPath(code)}/${action}`, body, authorised(key)).then(asRoom);

/** @type {(code: string, locked: boolean, hostKey: string) => Promise<Room>} */
export const setLocked = (code, locked, hostKey) =>
  request("PATCH", roomPath(code), { locked }, authorised(hostKey)).then(asRoom);

/** @type {(code: string, hostKey: string) => Promise<void>} */
export const deleteRoom = (code, hostKey) =>
  deleteIfThere(roomPath(code), "room_not_found", hostKey);

/** @type {(code: string, seat: number, hostKey: string) => Promise<void>} */
export const removePlayer = (code, seat, hostKey) =>
  request("DELETE", `${roomPath(code)}/players/${seat}`, undefined, authorised(hostKey));
