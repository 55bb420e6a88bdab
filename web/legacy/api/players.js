/** @import { Profile } from "./types.js" */
import { player } from "../storage/player.js";
import { asApiError, request, requestOnce } from "./request.js";

/** @param {string} key */
const keyed = (key) => ({ "Player-Key": key });

/** @type {(name: string) => Promise<Profile & { key: string }>} */
export const createPlayer = (name) => request("POST", "players", { name });

/** @type {(key: string) => Promise<Profile>} */
export const getProfile = (key) => request("GET", "me", undefined, keyed(key));

/** @type {(key: string, name: string) => Promise<Profile>} */
export const rename = (key, name) => request("PATCH", "me", { name }, keyed(key));

/** @type {(key: string, figures: object) => Promise<Profile>} */
export const sendImport = (key, figures) => request("POST", "me/imports", figures, keyed(key));

/**
 * One try, since the old key cannot ask again.
 * @type {(key: string) => Promise<Profile & { key: string }>}
 */
export const replaceKey = (key) => requestOnce("POST", "me/key", undefined, keyed(key));

/**
 * A player who is not there counts as deleted, which makes this safe to repeat.
 * @type {(key: string) => Promise<void>}
 */
export const deletePlayer = (key) =>
  request("DELETE", "me", undefined, keyed(key)).catch((error) => {
    if (asApiError(error).reason !== "unknown") throw error;
  });

/**
 * Makes a game, a room, a league or a seat, which is the player's if one is signed in.
 * @type {(path: string, body?: object, headers?: Record<string, string>) => Promise<any>}
 */
export const postAsPlayer = (path, body, headers) => requestAsPlayer("POST", path, body, headers);

/**
 * If the server has forgotten the player, the page says so and the request goes without the key.
 * @type {typeof request}
 */
export async function requestAsPlayer(method, path, body, headers) {
  const { key, lost } = player.latest();
  if (key && !lost) {
    try {
      return await request(method, path, body, { ...headers, ...keyed(key) });
    } catch (error) {
      if (!noteIfLost(key, error)) throw error;
    }
  }
  return request(method, path, body, headers);
}

/**
 * Says whether the server has refused `key`, and notes that unless the key has changed meanwhile.
 * @type {(key: string, error: unknown) => boolean}
 */
export function noteIfLost(key, error) {
  const { code, reason } = asApiError(error);
  if (code !== "bad_player_key") return false;
  player.update((saved) => (saved.key === key ? { ...saved, lost: reason || "unknown" } : saved));
  return true;
}
