// Every call here is safe to repeat.

import { player } from "../storage/player";
import { withPlayerKey } from "./players";
import { repeatable } from "./repeats";
import { client, type Headers, ignoring, once, retrying, roomKey } from "./request";
import type { Room, Rules, Schemas } from "./types";

const ofRoom = (code: string, key = "") => ({ params: { path: { code } }, headers: roomKey(key) });

/**
 * The spec allows new values. A room of an unknown mode is shown as a race, and one of an unknown
 * status as playing, so that the server judges each move.
 */
export const asRoom = (json: Schemas["Room"]): Room => ({
  ...json,
  mode: json.mode === "duel" ? "duel" : "race",
  status: json.status === "waiting" || json.status === "finished" ? json.status : "playing",
  players: json.players.map((player) => ({
    ...player,
    facesComputer: Boolean(json.computer) && !player.computer,
    isStranger: json.quick_match === true,
  })),
});

export const createRoom = (body: Schemas["NewRoom"]) =>
  repeatable(["/rooms", player.value.source, body], (header) => {
    const send = (headers?: Headers) =>
      client.POST("/rooms", { params: { header }, body, headers });
    // A duel with the computer has nothing to host, and would crowd the player's list.
    return body.computer ? retrying(send) : withPlayerKey(send);
  });

export const getRoom = (code: string) =>
  retrying(() => client.GET("/rooms/{code}", ofRoom(code))).then(asRoom);

/** One try, for a caller that has retries of its own. */
export const peekAtRoom = (code: string) =>
  once(client.GET("/rooms/{code}", ofRoom(code))).then(asRoom);

/**
 * With the same `key`, the server gives the same seat again. An empty secret is drawn. `invitation`
 * is the player's game in the room before, for a duel's rematch.
 */
export const joinRoom = (
  code: string,
  { key, name, secret }: { key: string; name?: string; secret: string },
  invitation: string,
) =>
  withPlayerKey((headers) =>
    client.POST("/rooms/{code}/players", {
      params: { path: { code }, header: { "Idempotency-Key": key } },
      headers: { ...headers, ...roomKey(invitation) },
      body: { name, secret: secret || undefined },
    }),
  );

/** With the same `key`, the server renews the offer and gives the same seat again. */
export const findMatch = (key: string, length: Rules["length"], secret = "") =>
  withPlayerKey((headers) =>
    client.POST("/matches", {
      params: { header: { "Idempotency-Key": key } },
      headers,
      body: { length, secret: secret || undefined },
    }),
  );

export const startRoom = (code: string, key: string) =>
  retrying(() => client.POST("/rooms/{code}/start", ofRoom(code, key))).then(asRoom);

export const finishRoom = (code: string, key: string) =>
  retrying(() => client.POST("/rooms/{code}/finish", ofRoom(code, key))).then(asRoom);

/** One try, which the browser completes though the page is being closed. */
export const finishRoomOnClosing = (code: string, key: string) =>
  once(client.POST("/rooms/{code}/finish", { ...ofRoom(code, key), keepalive: true }));

export const askForRematch = (code: string, key: string, secret?: string) =>
  retrying(() => client.POST("/rooms/{code}/rematch", { ...ofRoom(code, key), body: { secret } }));

export const setLocked = (code: string, hostKey: string, locked: boolean) =>
  retrying(() =>
    client.PATCH("/rooms/{code}", { ...ofRoom(code, hostKey), body: { locked } }),
  ).then(asRoom);

export const deleteRoom = (code: string, hostKey: string) =>
  retrying(() => client.DELETE("/rooms/{code}", ofRoom(code, hostKey))).catch(
    ignoring("room_not_found"),
  );

export const removePlayer = (code: string, hostKey: string, seat: number) =>
  retrying(() =>
    client.DELETE("/rooms/{code}/players/{seat}", {
      params: { path: { code, seat } },
      headers: roomKey(hostKey),
    }),
  );
