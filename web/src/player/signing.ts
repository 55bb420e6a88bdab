// Signing this browser in as a player, and out again.

import { mayRestoreKey } from "../api/key-cookie";
import { createPlayer, currentPlayer, deletePlayer, noteIfLost } from "../api/players";
import { ApiError, asApiError } from "../api/request";
import type { Profile } from "../api/types";
import { address } from "../game/address";
import { refusal } from "../game/checks";
import { pageUrl } from "../game/links";
import { randomText } from "../lib/random";
import { channelToOtherTabs } from "../lib/tabs";
import { challenges } from "../storage/challenges";
import { days } from "../storage/days";
import { hints } from "../storage/hints";
import { lastGame } from "../storage/last-game";
import { hostedLeagues } from "../storage/leagues";
import { leftRooms } from "../storage/left-rooms";
import { notes } from "../storage/notes";
import { lastOffer } from "../storage/offer";
import { ownMoves } from "../storage/own-moves";
import { isSignedIn, migratePlayer, player } from "../storage/player";
import { recentGames } from "../storage/recent-games";
import { recordIdOf } from "../storage/record-id";
import { hasEntered, rememberName, rooms } from "../storage/rooms";
import { rounds } from "../storage/rounds";
import { anyObject, list } from "../storage/schema";
import { migrateStats, stats } from "../storage/stats";
import { Stored } from "../storage/stored";
import { unanswered } from "../storage/unanswered";
import type { Label } from "../text/en";
import { keepingHostKeys, notHandedOver, takeHostKeysFrom } from "./hosting";
import { areRelated, contentsOf, missingFrom, snapshotOf } from "./ledger";
import { profile, refreshProfile } from "./profile";
import { playedDays, soloTallies } from "./record";

const PERSONAL = {
  stats,
  moves: ownMoves,
  days,
  rooms,
  recent: recentGames,
  leagues: hostedLeagues,
  player,
};
const otherTabs = channelToOtherTabs("number-baseball-sign-out");

/** What the browser held when a player said that it was not theirs. It returns when they leave. */
const setAside = new Stored("set-aside.v2", list(anyObject), {
  formerly: {
    names: ["set-aside.v1"],
    migrate: (json) =>
      list(anyObject)(json).map(({ hardStats, ...held }) => ({
        ...held,
        player: migratePlayer(held.player),
        stats: migrateStats(held.stats, hardStats, held.player),
      })),
    merge: (current, migrated) => [...current, ...migrated],
  },
});

/** Whether that is the browser's own record, as after a new key, or has taken its place. */
export function isSamePlayer(key: string, found: Profile): boolean {
  const { key: own, lost, seen } = player.value;
  return (
    recordIdOf(key) === recordIdOf(own) || (lost !== "" && areRelated(seen, snapshotOf(key, found)))
  );
}

/** Whether this browser has results, a game with a guess, a place in a room or a league's key. */
export const holdsGames = (): boolean =>
  [
    Object.keys(soloTallies.value),
    playedDays.value,
    recentGames.value,
    rooms.value.places,
    hostedLeagues.value,
  ].some((held) => held.length > 0);

/** A new record would overwrite a cookie that could not be read, and so perhaps the only key. */
async function playerToGoOnAs(): ReturnType<typeof currentPlayer> {
  const current = await currentPlayer();
  if (mayRestoreKey()) throw new ApiError(0, { code: "no_connection" });
  return current;
}

export async function signUp(name: string): Promise<void> {
  await playerToGoOnAs();
  if (!isSignedIn()) await createPlayer(name, (made) => signIn(made.key, made));
}

/**
 * Runs a request that needs a player's key. A newcomer gets a record under `name`, but only if the
 * server has not refused the request.
 */
export async function withRecord(
  name: string,
  request: (key: string) => Promise<unknown>,
): Promise<void> {
  const { key, lost } = await playerToGoOnAs();
  // That record still exists, and a new one would split it in two.
  if (lost === "replaced") throw refusal("bad_player_key");
  if (key && !lost) {
    const error = await request(key).then(() => null, asApiError);
    if (!error) return;
    if (!noteIfLost(key, error)) throw error;
    return withRecord(name, request);
  }
  await createPlayer(name, async (made) => {
    const error = await request(made.key).then(() => null, asApiError);
    if (error && !error.inconclusive) await deletePlayer(made.key);
    else signIn(made.key, made);
    if (error) throw error;
  });
}

/** Signs in. The reading that follows adds all that the page shows to the player's record. */
export function signIn(key: string, found: Profile): void {
  const { name, durable } = found;
  rememberName(name);
  if (isSamePlayer(key, found)) {
    const handed = recordIdOf(key) === player.value.seen.record ? player.value.handed : [];
    return player.update((saved) => ({
      ...saved,
      key,
      name,
      durable,
      lost: "",
      told: false,
      handed,
    }));
  }

  dropUntouchedGame();
  player.reset({ key, name, durable, source: randomText(), seen: player.latest().seen });
}

/** Puts the browser's results and seats out of the way of a player who is about to sign in. */
export function setResultsAside(): void {
  const held = Object.entries(PERSONAL).map(([name, stored]) => [name, stored.latest()]);
  setAside.update((all) => [...all, Object.fromEntries(held)]);
  for (const stored of [...Object.values(PERSONAL), lastGame]) stored.reset();
}

/** Leaves nothing of the player: no key, no result, and no id of a game or a seat. */
export function signOut(): void {
  const earlier = setAside.latest().at(-1) ?? {};
  for (const [name, stored] of Object.entries(PERSONAL)) stored.reset(earlier[name]);
  for (const stored of [hints, notes, lastGame, lastOffer, leftRooms, rounds, unanswered])
    stored.reset();
  // These are not set aside, so those of the rooms that have just returned must stay.
  challenges.update((all) => all.filter(({ code }) => hasEntered(code)));
  setAside.update((all) => all.slice(0, -1));
  otherTabs?.postMessage("");
}

/** Another tab may be in the middle of one of the player's games, so it starts afresh. */
export function followSignOuts(): void {
  otherTabs?.addEventListener("message", () => {
    lastGame.reset();
    if (["rooms", "leagues"].includes(address.value.screen)) location.reload();
    else location.replace(pageUrl());
  });
}

/**
 * The browser keeps its host keys. It also keeps the games that it has played itself, unless
 * somebody else's were set aside, which then return in their place.
 */
export async function deleteRecord(key: string): Promise<void> {
  await refreshProfile();
  if (profile.value) takeHostKeysFrom(profile.value);
  await deletePlayer(key);
  if (setAside.latest().length > 0) return keepingHostKeys(signOut);
  // The next record starts with none of the deleted one's games. It says so to the other devices,
  // which then bring only their own too.
  const { seen } = player.latest();
  const restored = Object.fromEntries(Object.keys(contentsOf(seen)).map((record) => [record, 0]));
  player.reset({ seen: { record: seen.record, restored } });
}

/** What signing out would cost. */
export function signOutWarning(): Label {
  const { lost, refused, seen } = player.value;
  const hasUnsentGames = missingFrom(seen, stats.value).some((it) => it.keyedBy !== seen.record);
  const hasUnsentDays = playedDays.value.length > seen.days.length;
  return lost || refused || hasUnsentGames || hasUnsentDays || notHandedOver().length > 0
    ? "signOutErases"
    : "signOutNeedsLink";
}

/** A game with no guess yet gives way to one that is the player's, and can go on elsewhere. */
function dropUntouchedGame(): void {
  if (!recentGames.value.some(({ game }) => lastGame.value.hash.endsWith(game))) lastGame.reset();
}
