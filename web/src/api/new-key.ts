// Replaces the player's key so that no lost reply can lose the record. The server lets the old key ask
// again until a new one has been used, so the old key stays stored until then.

import { player } from "../storage/player";
import { asApiError, type Call, client, playerKey, retrying } from "./request";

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
    const made = works
      ? null
      : await unlessRefused(() => client.POST("/me/key", { headers: playerKey(oldKey) }));
    const change = made ? { key: made.key, lost: "" } : { oldKey: "" };
    player.update((latest) => (latest.key === key ? { ...latest, ...change } : latest));
  }
}

const unlessRefused = <T>(send: () => Call<T>): Promise<T | null> =>
  retrying(send).catch((error) => {
    if (asApiError(error).code === "bad_player_key") return null;
    throw error;
  });
