// The player's profile as the server last gave it. No game waits for it.

import { signal } from "@preact/signals-core";
import { finishReplacing } from "../api/new-key";
import { getProfile, noteIfLost } from "../api/players";
import { type ApiError, asApiError } from "../api/request";
import type { OpenGame, Profile } from "../api/types";
import { forEachValue, onReturn } from "../lib/effects";
import { player, type Snapshot } from "../storage/player";
import { rememberName } from "../storage/rooms";
import { stats } from "../storage/stats";
import { handOver } from "./hosting";
import { sendImports } from "./imports";
import { noteHeld, snapshotOf } from "./ledger";

export const profile = signal<Profile | null>(null);
/** Why the latest reading failed, if it did. */
export const profileFailure = signal<ApiError | null>(null);

/** The player's unfinished game on a date's puzzle, which another device may have begun. */
export const openGameOn = (date: string, kind = "daily"): OpenGame | undefined =>
  profile.value?.open.find((game) => game.daily === date && game.kind === kind);

let latestReading = Promise.resolve();
let isAnotherWaiting = false;

/** Reads the profile now, when the player comes back, and when any tab signs in or out. */
export function followProfile(): void {
  forEachValue(
    () => player.value.key,
    () => {
      profile.value = null;
      refreshProfile();
    },
  );
  onReturn(refreshProfile);
}

/** Readings take turns, so an older one never follows a newer. At most one is kept waiting. */
export function refreshProfile(): Promise<void> {
  if (!isAnotherWaiting) {
    isAnotherWaiting = true;
    latestReading = latestReading.then(() => {
      isAnotherWaiting = false;
      return read();
    });
  }
  return latestReading;
}

async function read(): Promise<void> {
  const { key } = player.value;
  profileFailure.value = null;
  if (!key) return;
  try {
    await finishReplacing();
    // A new key brings a reading of its own.
    if (player.latest().key !== key) return;
    const before = stats.latest().batches;
    const fresh = await getProfile(key);
    if (player.latest().key !== key) return;
    const snapshot = snapshotOf(key, fresh);
    noteHeld(snapshot, fresh, before);
    // The last snapshot may be of an earlier record, and stays until nothing is left to import.
    if (await sendImports(key, fresh, snapshot)) return await read();
    if (player.latest().key !== key) return;
    take(fresh, snapshot);
    const withHosting = await handOver(key, fresh);
    if (player.latest().key === key) profile.value = withHosting;
  } catch (error) {
    if (noteIfLost(key, error)) profile.value = null;
    else profileFailure.value = asApiError(error);
  }
}

function take(fresh: Profile, seen: Snapshot): void {
  const { name, durable } = fresh;
  if (!player.latest().name) rememberName(name);
  player.update((saved) => ({ ...saved, name, durable, lost: "", told: false, unsent: [], seen }));
  profile.value = fresh;
}
