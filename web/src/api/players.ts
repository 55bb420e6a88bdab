import { player } from "../storage/player";
import { restoreKey } from "./key-cookie";
import { finishReplacing } from "./new-key";
import { isUnanswered, repeatable } from "./repeats";
import { asApiError, type Call, client, type Headers, playerKey, retrying } from "./request";
import type { Schemas } from "./types";

/** Until `use` has ended, asking again for this name gives the same player. */
export const createPlayer = (name: string, use: (made: Schemas["ProfileWithKey"]) => unknown) =>
  repeatable(["/players", name], async (header) =>
    use(await retrying(() => client.POST("/players", { params: { header }, body: { name } }))),
  );

export const isBeingMade = (name: string): boolean => isUnanswered(["/players", name]);

export const getProfile = (key: string) =>
  retrying(() => client.GET("/me", { headers: playerKey(key) }));

export const rename = (key: string, name: string) =>
  retrying(() => client.PATCH("/me", { body: { name }, headers: playerKey(key) }));

export const sendImport = (key: string, body: Schemas["Import"]) =>
  retrying(() => client.POST("/me/imports", { body, headers: playerKey(key) }));

export const makeDeviceToken = () =>
  withPlayerKey((headers) => client.POST("/me/device-tokens", { headers }));

/** Uses the token up. With the same `requestKey`, the server answers again. */
export const addDevice = (token: string, requestKey: string) =>
  retrying(() =>
    client.POST("/me/devices", {
      params: { header: { "Idempotency-Key": requestKey } },
      body: { token },
    }),
  );

export const adoptHosting = (key: string, code: string, host_key: string) =>
  retrying(() => client.POST("/me/hosting", { body: { code, host_key }, headers: playerKey(key) }));

export const claimSeat = (key: string, game: string) =>
  retrying(() => client.POST("/me/seats", { body: { game }, headers: playerKey(key) }));

/** A player who is not there counts as deleted, which makes this safe to repeat. */
export const deletePlayer = (key: string) =>
  retrying(() => client.DELETE("/me", { headers: playerKey(key) })).catch((error) => {
    if (asApiError(error).reason !== "unknown") throw error;
  });

/** The player, once their key is the one to use. */
export async function currentPlayer(): Promise<typeof player.value> {
  await restoreKey();
  await finishReplacing();
  return player.latest();
}

/**
 * Sends a request with the key of the player who is signed in, if one is. If the server has
 * forgotten the player, the page says so and the request goes without the key.
 */
export async function withPlayerKey<T>(send: (headers: Headers) => Call<T>): Promise<T> {
  const { key, lost } = await currentPlayer();
  if (key && !lost) {
    try {
      return await retrying(() => send(playerKey(key)));
    } catch (error) {
      if (!noteIfLost(key, error)) throw error;
    }
  }
  return retrying(() => send({}));
}

/** Says whether the server has refused `key`, and notes that unless the key has changed meanwhile. */
export function noteIfLost(key: string, error: unknown): boolean {
  const { code, reason } = asApiError(error);
  if (code !== "bad_player_key") return false;
  const lost = reason || "unknown";
  player.update((saved) => (saved.key === key && !saved.oldKey ? { ...saved, lost } : saved));
  return true;
}
