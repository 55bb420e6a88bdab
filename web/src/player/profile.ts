// The player's profile as the server last gave it. No game waits for it.

import { signal } from "@preact/signals-core";
import { getProfile, noteIfLost } from "../api/players";
import { type ApiError, asApiError } from "../api/request";
import type { Profile } from "../api/types";
import { forEachValue, onReturn } from "../lib/effects";
import { player } from "../storage/player";
import { asTally, keyOf } from "../storage/tallies";
import { importMissingDays, lineageOf, sendUnsentImports } from "./imports";

export const profile = signal<Profile | null>(null);
/** Why the latest reading failed, if it did. */
export const profileFailure = signal<ApiError | null>(null);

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
      return read(player.value.key);
    });
  }
  return latestReading;
}

async function read(key: string): Promise<void> {
  profileFailure.value = null;
  if (!key) return;
  try {
    await sendUnsentImports(key);
    const fresh = await getProfile(key);
    if (player.latest().key !== key) return;
    if (importMissingDays(fresh)) refreshProfile();
    else take(key, fresh);
  } catch (error) {
    if (noteIfLost(key, error)) profile.value = null;
    else profileFailure.value = asApiError(error);
  }
}

function take(key: string, fresh: Profile): void {
  const { name, durable, solo, daily } = fresh;
  player.update((saved) => ({
    ...saved,
    name,
    durable,
    lost: "",
    told: false,
    lineage: lineageOf(key, fresh),
    tallies: Object.fromEntries(solo.map((tally) => [keyOf(tally), asTally(tally)])),
    days: daily.days,
  }));
  profile.value = fresh;
}
