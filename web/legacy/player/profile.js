// The player's profile as the server last gave it. No game waits for it.

/** @import { ApiError } from "../api/request.js" */
/** @import { Profile } from "../api/types.js" */
import { getProfile, noteIfLost } from "../api/players.js";
import { asApiError } from "../api/request.js";
import { Observable, WHOLE_VISIT } from "../lib/observable.js";
import { player } from "../storage/player.js";
import { asTally, keyOf } from "../storage/stats.js";
import { importMissingDays, lineageOf, sendUnsentImports } from "./imports.js";

export const profile = new Observable(/** @type {Profile | null} */ (null));
/** Why the latest reading failed, if it did. */
export const profileFailure = new Observable(/** @type {ApiError | null} */ (null));

let keyInUse = player.value.key;
let latestReading = Promise.resolve();
let isAnotherWaiting = false;

// Another tab may sign in or out too.
player.subscribe(WHOLE_VISIT, () => {
  if (player.value.key === keyInUse) return;
  keyInUse = player.value.key;
  profile.set(null);
  refreshProfile();
});

/** Readings take turns, so an older one never follows a newer. At most one is kept waiting. */
export function refreshProfile() {
  if (!isAnotherWaiting) {
    isAnotherWaiting = true;
    latestReading = latestReading.then(() => {
      isAnotherWaiting = false;
      return read(player.value.key);
    });
  }
  return latestReading;
}

/** @param {string} key */
async function read(key) {
  profileFailure.set(null);
  if (!key) return;
  try {
    await sendUnsentImports(key);
    const fresh = await getProfile(key);
    if (player.latest().key !== key) return;
    if (importMissingDays(fresh)) refreshProfile();
    else take(key, fresh);
  } catch (error) {
    if (noteIfLost(key, error)) profile.set(null);
    else profileFailure.set(asApiError(error));
  }
}

/** @type {(key: string, fresh: Profile) => void} */
function take(key, fresh) {
  const { name, durable, solo, daily } = fresh;
  const tallies = Object.fromEntries(solo.map((tally) => [keyOf(tally), asTally(tally)]));
  player.update((saved) => ({
    ...saved,
    name,
    durable,
    lost: "",
    told: false,
    lineage: lineageOf(key, fresh),
    tallies,
    days: daily.days,
  }));
  profile.set(fresh);
}
