import createClient from "openapi-fetch";
import { sleep } from "../lib/sleep";
import type { paths } from "./schema";
import { learnTimeFrom } from "./server-clock";
import type { Ruling, Schemas } from "./types";

const TIMEOUT_MS = 10_000;
const RETRY_DELAYS_MS = [400, 1000, 2500];
/** For a move, which is tried for some five minutes. */
export const PATIENT_DELAYS_MS = [...RETRY_DELAYS_MS, ...Array<number>(60).fill(5000)];
const TRANSIENT_STATUSES = [408, 502, 503, 504];

/** Its paths are relative, so that the page works behind a path prefix. */
export const client = createClient<paths>({
  baseUrl: ".",
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
});

/** A refusal from the server, or with the code `no_connection`, the lack of any usable reply. */
export class ApiError extends Error {
  readonly code: string;
  readonly field: string;
  readonly reason: string;
  readonly detail: string;
  readonly ruling: Ruling | null;

  /** `status` is 0 if there was no reply. A proxy's error has no `problem`. */
  constructor(
    readonly status: number,
    problem?: Partial<Schemas["Problem"]>,
  ) {
    super(`request failed with status ${status}`);
    this.code = String(problem?.code ?? "");
    this.field = String(problem?.field ?? "");
    this.reason = String(problem?.reason ?? "");
    this.detail = String(problem?.detail ?? "");
    this.ruling = this.code === "ruled_out" ? (problem as Ruling) : null;
  }

  /** Whether the same request may well succeed in a moment. */
  get transient(): boolean {
    if (this.code === "store_full") return false;
    // An error with no code is a proxy's, and they have many statuses for a server that is away.
    const isFromProxy = this.code === "" && (this.status === 429 || this.status >= 500);
    return this.status === 0 || isFromProxy || TRANSIENT_STATUSES.includes(this.status);
  }

  /** Whether the request may have been carried out all the same. A proxy can fail after it has. */
  get inconclusive(): boolean {
    return this.transient || this.status >= 500;
  }
}

/** Narrows what a `catch` caught. Anything else is a bug in the page, and is thrown on. */
export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

/** A `catch` handler for an error that is as good as success, such as deleting what is gone. */
export const ignoring =
  (code: string) =>
  (error: unknown): void => {
    if (asApiError(error).code !== code) throw error;
  };

/** A request that `client` has sent. */
export type Call<T> = Promise<{ data?: T; error?: Schemas["Problem"]; response: Response }>;

/** Gives the reply's body, or throws an `ApiError`. */
export async function once<T>(call: Call<T>): Promise<T> {
  // The call also fails if a 200 holds no JSON, as a captive portal's page does.
  const reply = await call.catch(() => null);
  if (reply && !reply.response.ok) throw new ApiError(reply.response.status, reply.error);
  if (!reply || (!reply.data && reply.response.status !== 204))
    throw new ApiError(0, { code: "no_connection" });
  learnTimeFrom(reply.response);
  return reply.data as T;
}

/** Sends a request, and repeats it a few times while it fails for a passing reason. */
export async function retrying<T>(send: () => Call<T>): Promise<T> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await once(send());
    } catch (error) {
      if (!asApiError(error).transient) throw error;
    }
    await sleep(delay);
  }
  return once(send());
}

export type Headers = Record<string, string>;

export const playerKey = (key: string): Headers => ({ "Player-Key": key });

/** The key of a host or a seat. `Authorization` is left to the login of a proxy. */
export const roomKey = (key: string): Headers => (key ? { "Room-Key": key } : {});
