// Every call here is safe to repeat: at worst a lost reply to `createLeague` leaves a league empty.

/** @import { Game, Options, Rules } from "./types.js" */
import { postAsPlayer, requestAsPlayer } from "./players.js";
import { authorised, deleteIfThere, request } from "./request.js";

/**
 * @typedef {object} Row
 * @property {number} member
 * @property {string} name
 * @property {number} rank
 * @property {number} points
 * @property {number} played
 * @property {number} solved
 * @property {number | null} average
 * @property {(number | null)[]} [results]
 * @property {boolean} [you]
 */

/**
 * @typedef {object} LeagueState
 * @property {string} code
 * @property {string} name
 * @property {string} kind
 * @property {number} max_attempts
 * @property {number} [rounds]
 * @property {string} [month]
 * @property {string} [first_month]
 * @property {boolean} locked
 * @property {boolean} closed
 * @property {boolean} durable
 * @property {string} [link]
 * @property {Row[]} table
 */

/** @typedef {Rules & LeagueState} League */
/** @typedef {Partial<Options> & { name: string, kind?: string, rounds?: number }} LeagueOptions */

/** @param {string} code */
const leaguePath = (code) => `leagues/${encodeURIComponent(code)}`;

/** @type {(options: LeagueOptions) => Promise<League & { host_key: string }>} */
export const createLeague = (options) => postAsPlayer("leagues", options);

/** @type {(code: string, query?: Record<string, string>) => Promise<League>} */
export const getLeague = (code, query = {}) =>
  requestAsPlayer("GET", `${leaguePath(code)}?${new URLSearchParams(query)}`);

/** @type {(code: string, name: string) => Promise<League>} */
export const joinLeague = (code, name) => postAsPlayer(`${leaguePath(code)}/members`, { name });

/**
 * While a round runs, this gives the same game again.
 * @type {(code: string) => Promise<Game>}
 */
export const startRound = (code) => postAsPlayer(`${leaguePath(code)}/games`);

/**
 * Without a host's key, the member must be this player.
 * @type {(code: string, member: number, hostKey?: string) => Promise<void>}
 */
export const removeMember = (code, member, hostKey = "") =>
  requestAsPlayer(
    "DELETE",
    `${leaguePath(code)}/members/${member}`,
    undefined,
    authorised(hostKey),
  );

/** @type {(code: string, change: { name?: string, locked?: boolean, closed?: true }, hostKey: string) => Promise<League>} */
export const changeLeague = (code, change, hostKey) =>
  request("PATCH", leaguePath(code), change, authorised(hostKey));

/** @type {(code: string, hostKey: string) => Promise<void>} */
export const deleteLeague = (code, hostKey) =>
  deleteIfThere(leaguePath(code), "league_not_found", hostKey);
