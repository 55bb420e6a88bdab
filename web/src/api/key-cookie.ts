// The server keeps a copy of the player's key in a cookie, because browsers delete what a script has
// stored. Safari does so after seven days of use without a visit.

import { forEachValue, onReturn } from "../lib/effects";
import { randomText } from "../lib/random";
import { asKey, player } from "../storage/player";
import { flag, object } from "../storage/schema";
import { Stored } from "../storage/stored";
import { ApiError } from "./request";

const URL = location.protocol === "https:" ? "page/key?https" : "page/key";
const TIMEOUT_MS = 5000;

/** While this lasts, storage has not been deleted, and knows better than the cookie. */
const cookie = new Stored("cookie.v1", object({ wasAsked: flag, holdsKey: flag }));

export const mayRestoreKey = (): boolean => !player.value.key && !cookie.value.wasAsked;

let restoring: Promise<void> | null = null;

/** This settles once the browser has any key that its cookie holds. After a failure it asks again. */
export const restoreKey = (): Promise<void> =>
  (restoring ??= readCookie().finally(() => (restoring = null)));

async function readCookie(): Promise<void> {
  if (!mayRestoreKey()) return;
  const reply = await send("GET");
  if (!reply || new ApiError(reply.status).inconclusive) return;
  // A proxy that does not pass the route on has never set the cookie either.
  const kept = reply.ok ? await reply.json().catch(() => null) : {};
  if (!kept || player.latest().key) return;
  const key = asKey(kept.key);
  if (key) player.reset({ key, source: randomText() });
  cookie.set({ wasAsked: true, holdsKey: key !== "" });
}

/** Renews the cookie on each visit, and follows the key. What fails is tried again. */
export function keepKeyInCookie(): void {
  let latest = Promise.resolve();
  const follow = () => (latest = latest.then(restoreKey).then(update));
  forEachValue(() => player.value.key, follow);
  onReturn(() => player.value.key || follow());
}

async function update(): Promise<void> {
  const { key } = player.latest();
  if (key) {
    cookie.set({ wasAsked: true, holdsKey: true });
    await send("PUT", { "Player-Key": key });
  } else if (cookie.latest().holdsKey && (await send("DELETE"))?.ok) {
    cookie.set({ wasAsked: true, holdsKey: false });
  }
}

/** With `keepalive` a sign-out is completed though the tab is closed. */
function send(method: string, headers = {}): Promise<Response | null> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return fetch(URL, { method, headers, signal, keepalive: true }).catch(() => null);
}
