// What this browser has played without the key, on its way to the profile. An import is stored
// before it is sent, and the server takes each source once, so nothing is lost or doubled.

import { sendImport } from "../api/players";
import { asApiError } from "../api/request";
import type { Game, PlayedDay, Profile, Schemas } from "../api/types";
import { dayOn, days } from "../storage/days";
import { player } from "../storage/player";
import { addTallies, rulesOfKey, type Tallies, talliesOf } from "../storage/tallies";
import { playedDays, soloTallies } from "./record";

type Import = Schemas["Import"];

/** A key begins with the id of its profile, which a new key keeps. */
const ID_LENGTH = 16;
const DAYS_IN_AN_IMPORT = 300;
/** Each game that waits by itself takes one of a profile's 100 sources. */
const MAX_WAITING = 20;

const soloImport = (source: string, tallies: Tallies): Import => ({
  source,
  solo: Object.entries(tallies).map(([key, tally]) => ({ ...rulesOfKey(key), ...tally })),
});

function dailyImports(source: string, played: PlayedDay[]): Import[] {
  const imports = [];
  for (let end = played.length; end > 0; end -= DAYS_IN_AN_IMPORT) {
    const daily = played.slice(Math.max(0, end - DAYS_IN_AN_IMPORT), end);
    imports.push({ source: `${source}.${daily.at(-1)?.date}`, daily });
  }
  return imports;
}

/**
 * A record that the server has lost is imported under its lineage. So it is added once, however
 * many devices still hold it, and they can all tell that the new record is the same one.
 */
export const lineageOf = (key: string, { imports }: Profile): string =>
  imports.find((source) => source.startsWith("record.")) ??
  `record.${key.slice(0, ID_LENGTH).toLowerCase()}`;

/** All that the page shows now. */
export function importsOfEverything(source: string): Import[] {
  const { lineage } = player.value;
  const hasSolo = lineage || Object.keys(soloTallies.value).length > 0;
  const solo = hasSolo ? [soloImport(lineage || source, soloTallies.value)] : [];
  return [...solo, ...dailyImports(source, playedDays.value)];
}

/** For a new solo game, which has been made without the key if the server refuses that. */
export function noteIfUnkeyed({ id }: Game): void {
  if (!player.value.lost) return;
  player.update((saved) => ({ ...saved, unkeyed: [...saved.unkeyed, id].slice(-MAX_WAITING) }));
}

/** For a solo game that this browser has just counted. The figures show it at once. */
export function countForPlayer(game: Game): void {
  const saved = player.latest();
  const { key, source, unkeyed, unsent, tallies } = saved;
  if (!key) return;
  const needsImport = unkeyed.includes(game.id) && unsent.length < MAX_WAITING;
  const own = soloImport(`${source}.${game.id.slice(0, 8)}`, talliesOf(game));
  player.set({
    ...saved,
    tallies: addTallies(tallies, talliesOf(game)),
    unsent: needsImport ? [...unsent, own] : unsent,
    unkeyed: unkeyed.filter((id) => id !== game.id),
  });
}

/**
 * Lines up the puzzles that were finished here in a game that the profile knows nothing of, and
 * says whether there were any.
 */
export function importMissingDays({ daily, open, imports }: Profile): boolean {
  const known = new Set(daily.days.map(({ date }) => date));
  // A game may have ended here since this reading was made.
  const here = days.latest();
  const isOpen = (date: string) => open.some(({ game }) => game === dayOn(date, here)?.game);
  const missing = playedDays.value.filter(({ date }) => !known.has(date) && !isOpen(date));
  const fresh = dailyImports(player.value.source, missing).filter(
    ({ source }) => !imports.includes(source),
  );
  if (fresh.length === 0 || player.value.refused) return false;
  player.update((saved) => ({ ...saved, unsent: [...saved.unsent, ...fresh] }));
  return true;
}

export async function sendUnsentImports(key: string): Promise<void> {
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
