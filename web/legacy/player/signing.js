// Signing this browser in as a player, and out again.

/** @import { Profile } from "../api/types.js" */
import { address, pageUrl } from "../game/address.js";
import { randomText } from "../lib/random.js";
import { channelToOtherTabs } from "../lib/tabs.js";
import { days, hasEnded } from "../storage/days.js";
import { hints } from "../storage/hints.js";
import { lastGame } from "../storage/last-game.js";
import { hostedLeagues } from "../storage/leagues.js";
import { notes } from "../storage/notes.js";
import { ownMoves } from "../storage/own-moves.js";
import { asList, asRecord } from "../storage/parse.js";
import { player } from "../storage/player.js";
import { recentGames } from "../storage/recent-games.js";
import { rememberName, rooms } from "../storage/rooms.js";
import { hardStats, stats, uncountedGames } from "../storage/stats.js";
import { Stored } from "../storage/stored.js";
import { words } from "../text/language.js";
import { askFirst } from "../views/dialog.js";
import { importsOfEverything, lineageOf } from "./imports.js";
import { playedDays, soloTallies } from "./record.js";

const MAX_SET_ASIDE = 5;
const PERSONAL = {
  stats,
  hardStats,
  days,
  rooms,
  recent: recentGames,
  leagues: hostedLeagues,
  player,
};
const otherTabs = channelToOtherTabs("number-baseball-sign-out");

/** What the browser held when a player said that it was not theirs. It returns when they leave. */
const setAside = new Stored("number-baseball.set-aside.v1", (json) => asList(json).map(asRecord));

/**
 * Whether this browser's results are in that profile already, as after a new key.
 * @type {(key: string, found: Profile) => boolean}
 */
export const isSamePlayer = (key, found) => lineageOf(key, found) === player.value.lineage;

/** Whether this browser has results, a game with a guess, a place in a room or a league's key. */
export const holdsGames = () =>
  [
    Object.keys(soloTallies()),
    playedDays(),
    recentGames.value,
    rooms.value.places,
    hostedLeagues.value,
  ].some((held) => held.length > 0);

/**
 * Signs in, and adds all that the page shows to the player's record.
 * @type {(key: string, found: Profile) => void}
 */
export function signIn(key, found) {
  const { name, durable } = found;
  rememberName(name);
  if (isSamePlayer(key, found))
    return player.update((saved) => ({ ...saved, key, name, durable, lost: "", told: false }));

  dropUntouchedGames();
  const source = randomText();
  player.reset({
    key,
    name,
    durable,
    lineage: player.value.lineage || lineageOf(key, found),
    source,
    unsent: importsOfEverything(source),
    unkeyed: uncountedGames(),
    tallies: soloTallies(),
    days: playedDays(),
  });
}

/** Puts the browser's results and seats out of the way of a player who is about to sign in. */
export function setResultsAside() {
  const held = Object.entries(PERSONAL).map(([name, stored]) => [name, stored.latest()]);
  setAside.update((all) => [...all, Object.fromEntries(held)].slice(-MAX_SET_ASIDE));
  for (const stored of [...Object.values(PERSONAL), lastGame]) stored.reset();
}

/** Leaves nothing of the player: no key, no result, and no id of a game or a seat. */
export function signOut() {
  const earlier = setAside.latest().at(-1) ?? {};
  for (const [name, stored] of Object.entries(PERSONAL)) stored.reset(earlier[name]);
  for (const stored of [ownMoves, hints, notes, lastGame]) stored.reset();
  setAside.update((all) => all.slice(0, -1));
  otherTabs?.postMessage("");
}

/** Another tab may be in the middle of one of the player's games, so it starts afresh. */
export function followSignOuts() {
  otherTabs?.addEventListener("message", () => {
    lastGame.reset();
    if (["rooms", "leagues"].includes(address.value.screen)) location.reload();
    else location.replace(pageUrl());
  });
}

/** For a player who has been deleted. The browser keeps its own tallies. */
export const forgetPlayer = () => (setAside.latest().length > 0 ? signOut() : player.reset());

/** What signing out would cost. */
export function signOutWarning() {
  const { lost, unsent, refused } = player.value;
  return lost || refused || unsent.length > 0 ? "signOutErases" : "signOutNeedsLink";
}

/** @param {AbortSignal} signal */
export function askToSignOut(signal) {
  const question = words().say.signOutQuestion(player.value.name);
  askFirst(signal, { question, caution: signOutWarning(), no: "cancel", yes: "signOut" }, signOut);
}

/** A game with no guess yet gives way to one that is the player's, and can go on elsewhere. */
function dropUntouchedGames() {
  days.update((all) => all.filter((day) => hasEnded(day) || day.scores.length > 0));
  if (!recentGames.value.some(({ game }) => lastGame.value.hash.endsWith(game))) lastGame.reset();
}
