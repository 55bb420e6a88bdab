// Replaces the player's key so that no lost reply can lose the record. The server lets the old key ask
// again until a new one has been used, so the old key stays stored until then.

import { forEachValue } from "../lib/effects";
import { sleep } from "../lib/sleep";
import { player } from "../storage/player";
import { asApiError, type Call, client, playerKey, retrying } from "./request";

const WAIT_FOR_OTHER_TAB_MS = 2000;

let running: Promise<void> | null = null;

export function replaceKey(): Promise<void> {
  player.update((saved) => ({ ...saved, oldKey: saved.oldKey || saved.key }));
  return finishReplacing();
}

/** This does nothing unless a replacement has been begun, perhaps in an earlier visit. */
export function finishReplacing(): Promise<void> {
  return (running ??= askUntilDone().finally(() => (running = null)));
}

async function askUntilDone(): Promise<void> {
  for (let saved = player.latest(); saved.oldKey; saved = player.latest()) {
    const { key, oldKey } = saved;
    // Another tab may have asked too, and only the key that the server made last works.
    const works =
      key !== oldKey && (await unlessRefused(() => client.GET("/me", { headers: playerKey(key) })));
    if (works) return keepInPlaceOf(oldKey, key);
    const made = await unlessRefused(() => client.POST("/me/key", { headers: playerKey(oldKey) }));
    // A refusal may mean that another tab has just used its new key.
    if (!made) await sleep(WAIT_FOR_OTHER_TAB_MS);
    const change = made ? { key: made.key, lost: "" } : { oldKey: "" };
    player.update((latest) =>
      latest.key === key && latest.oldKey === oldKey ? { ...latest, ...change } : latest,
    );
  }
}

/**
 * Once `key` has worked, it is the only way to the record. Tabs see each other's writes late, so
 * another may still store a key that it was given earlier. This tab then puts its own back.
 */
function keepInPlaceOf(oldKey: string, key: string): void {
  forEachValue(
    () => player.value.oldKey,
    () =>
      player.update((saved) => (saved.oldKey === oldKey ? { ...saved, key, oldKey: "" } : saved)),
  );
}

const unlessRefused = <T>(send: () => Call<T>): Promise<T | null> =>
  retrying(send).catch((error) => {
    if (asApiError(error).code === "bad_player_key") return null;
    throw error;
  });
