// What this browser has played without the key, on its way to the profile. An import is stored
// before it is sent, and the server takes each source once, so nothing is lost or doubled.

/** @import { Game, PlayedDay, Profile } from "../api/types.js" */
/** @import { Tallies } from "../storage/stats.js" */
import { sendImport } from "../api/players.js";
import { asApiError } from "../api/request.js";
import { dayOn } from "../storage/days.js";
import { player } from "../storage/player.js";
import { rulesOfKey, talliesWith } from "../storage/stats.js";
import { playedDays, soloTallies } from "./record.js";

/** A key begins with the id of its profile, which a new key keeps. */
const ID_LENGTH = 16;
const DAYS_IN_AN_IMPORT = 300;
/** Each game that waits by itself takes one of a profile's 100 sources. */
const MAX_WAITING = 20;

/** @type {(source: string, tallies: Tallies) => Record<string, unknown>} */
const soloImport = (source, tallies) => ({
  source,
  solo: Object.entries(tallies).map(([key, tally]) => ({ ...rulesOfKey(key), ...tally })),
});

/** @type {(source: string, days: PlayedDay[]) => { source: string, daily: PlayedDay[] }[]} */
function dailyImports(source, days) {
  const imports = [];
  for (let end = days.length; end > 0; end -= DAYS_IN_AN_IMPORT) {
    const daily = days.slice(Math.max(0, end - DAYS_IN_AN_IMPORT), end);
    imports.push({ source: `${source}.${daily.at(-1)?.date}`, daily });
  }
  return imports;
}

/**
 * A record that the server has lost is imported under its lineage. So it is added once, however
 * many devices still hold it, and they can all tell that the new record is the same one.
 * @type {(key: string, found: Profile) => string}
 */
export const lineageOf = (key, { imports }) =>
  imports.find((source) => source.startsWith("record.")) ??
  `record.${key.slice(0, ID_LENGTH).toLowerCase()}`;

/**
 * All that the page shows now.
 * @param {string} source
 */
export function importsOfEverything(source) {
  const { lineage } = player.value;
  const hasSolo = lineage || Object.keys(soloTallies()).length > 0;
  const solo = hasSolo ? [soloImport(lineage || source, soloTallies())] : [];
  return [...solo, ...dailyImports(source, playedDays())];
}

/**
 * For a new solo game, which has been made without the key if the server refuses that.
 * @param {Game} game
 */
export function noteIfUnkeyed({ id }) {
  if (!player.value.lost) return;
  player.update((saved) => ({ ...saved, unkeyed: [...saved.unkeyed, id].slice(-MAX_WAITING) }));
}

/**
 * For a solo game that this browser has just counted. The figures show it at once.
 * @param {Game} game
 */
export function countForPlayer(game) {
  const { key, source, unkeyed } = player.latest();
  if (!key) return;
  const own = soloImport(`${source}.${game.id.slice(0, 8)}`, talliesWith({}, game));
  player.update((saved) => ({
    ...saved,
    tallies: talliesWith(saved.tallies, game),
    unsent:
      unkeyed.includes(game.id) && saved.unsent.length < MAX_WAITING
        ? [...saved.unsent, own]
        : saved.unsent,
    unkeyed: saved.unkeyed.filter((id) => id !== game.id),
  }));
}

/**
 * Lines up the puzzles that were finished here in a game that the profile knows nothing of.
 * @param {Profile} profile
 */
export function importMissingDays({ daily, open, imports }) {
  const known = new Set(daily.days.map(({ date }) => date));
  // A game may have ended here since this reading was made.
  const isOpen = (/** @type {string} */ date) =>
    open.some(({ game }) => game === dayOn(date)?.game);
  const missing = playedDays().filter(({ date }) => !known.has(date) && !isOpen(date));
  const fresh = dailyImports(player.value.source, missing).filter(
    ({ source }) => !imports.includes(source),
  );
  if (fresh.length === 0 || player.value.refused) return false;
  player.update((saved) => ({ ...saved, unsent: [...saved.unsent, ...fresh] }));
  return true;
}

/** @param {string} key */
export async function sendUnsentImports(key) {
  for (const figures of player.latest().unsent) {
    const error = await sendImport(key, figures).then(() => null, asApiError);
    // Only figures that the server calls impossible are given up. The browser still has them.
    if (error && error.status !== 422) throw error;
    if (player.latest().key !== key) return;
    player.update((saved) => ({
      ...saved,
      unsent: saved.unsent.filter(({ source }) => source !== figures.source),
      refused: saved.refused || error !== null,
    }));
  }
}
