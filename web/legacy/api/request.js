/** @import { Ruling } from "./types.js" */
import { learnTimeFrom } from "./server-clock.js";

const TIMEOUT_MS = 10_000;
const RETRY_DELAYS_MS = [400, 1000, 2500];
const TRANSIENT_STATUSES = [408, 502, 503, 504];

/** @typedef {"GET" | "POST" | "PATCH" | "DELETE"} Method */

/** A refusal from the server, or with the code `no_connection`, the lack of any usable reply. */
export class ApiError extends Error {
  /**
   * @param {number} status 0 if there was no reply
   * @param {{ code?: unknown, field?: unknown, reason?: unknown, detail?: unknown } | null} problem a proxy's error has none
   */
  constructor(status, problem) {
    super(`request failed with status ${status}`);
    this.status = status;
    this.code = String(problem?.code ?? "");
    this.field = String(problem?.field ?? "");
    this.reason = String(problem?.reason ?? "");
    this.detail = String(problem?.detail ?? "");
    /** Why hard mode has refused a guess. */
    this.ruling = this.code === "ruled_out" ? /** @type {Ruling} */ (problem) : null;
  }

  /** Whether the same request may well succeed in a moment. */
  get transient() {
    if (this.code === "store_full") return false;
    // An error with no code is a proxy's, and they have many statuses for a server that is away.
    const isProxys = this.code === "" && (this.status === 429 || this.status >= 500);
    return this.status === 0 || isProxys || TRANSIENT_STATUSES.includes(this.status);
  }

  /** Whether the request may have been carried out all the same. A proxy can fail after it has. */
  get inconclusive() {
    return this.transient || this.status >= 500;
  }
}

/**
 * Narrows what a `catch` caught. Anything else is a bug in the page, and is thrown on.
 * @param {unknown} error
 */
export function asApiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}

/**
 * `Authorization` is left to the login of a proxy.
 * @type {(key: string) => Record<string, string>}
 */
export const authorised = (key) => (key ? { "Room-Key": key } : {});

/**
 * What is not there counts as deleted, which makes a deletion safe to repeat.
 * @type {(path: string, codeIfGone: string, key?: string) => Promise<void>}
 */
export const deleteIfThere = (path, codeIfGone, key = "") =>
  request("DELETE", path, undefined, authorised(key)).catch((error) => {
    if (asApiError(error).code !== codeIfGone) throw error;
  });

/**
 * Sends a request, and repeats it a few times while it fails for a passing reason.
 * @param {Method} method
 * @param {string} path relative, so that the page works behind a path prefix
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 */
export async function request(method, path, body, headers) {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await requestOnce(method, path, body, headers);
    } catch (error) {
      if (!asApiError(error).transient) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  return requestOnce(method, path, body, headers);
}

/**
 * @param {Method} method
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>} the reply's JSON, to which the caller gives a type
 */
export async function requestOnce(method, path, body, headers) {
  const response = await fetch(path, {
    method,
    headers: body ? { ...headers, "Content-Type": "application/json" } : { ...headers },
    body: body ? JSON.stringify(body) : null,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  if (response?.ok) learnTimeFrom(response);
  if (response?.status === 204) return;
  const json = await response?.json().catch(() => null);
  if (response && !response.ok) throw new ApiError(response.status, json);
  if (!json) throw new ApiError(0, { code: "no_connection" });
  return json;
}
