// What this browser has and the player's record lacks, as imports. They are worked out afresh after
// each reading, and the server takes each source once, so nothing is lost or doubled.

import { sendImport } from "../api/players";
import { asApiError } from "../api/request";
import type { Profile, Schemas } from "../api/types";
import { dayOn, days } from "../storage/days";
import { player, type Snapshot } from "../storage/player";
import { gamesIn, rulesOfKey, type Tallies } from "../storage/tallies";
import { areRelated, batchesToImport, contentsOf, restorationOf, sumOf } from "./ledger";
import { playedDays } from "./record";

type Import = Schemas["Import"];

const DAYS_IN_AN_IMPORT = 300;

/** Figures that the server calls impossible are not sent again in this visit. The browser keeps them. */
const refused = new Set<string>();

/** Sends what the record lacks, and says whether there was anything. */
export async function sendImports(key: string, fresh: Profile, read: Snapshot): Promise<boolean> {
  const isNew = ({ source }: Import) => !fresh.imports.includes(source) && !refused.has(source);
  const restorations = [...player.latest().unsent, ...restorationImports(fresh, read)].filter(
    isNew,
  );
  // What is restored may include this browser's games, which the next reading will show.
  const imports =
    restorations.length > 0
      ? restorations
      : [...gameImports(read), ...dayImports(fresh)].filter(isNew);
  for (const figures of imports) {
    const error = await sendImport(key, figures).then(() => null, asApiError);
    if (error && error.status !== 422) throw error;
    if (player.latest().key !== key) return false;
    if (!error) continue;
    refused.add(figures.source);
    player.update((saved) => ({ ...saved, refused: true }));
  }
  return imports.length > 0;
}

/** A new record starts with the figures of the one before, unless another device has seen to that. */
function restorationImports({ imports }: Profile, read: Snapshot): Import[] {
  const { seen } = player.latest();
  if (!seen.record || seen.record === read.record) return [];
  const own = restorationOf(seen.record, gamesIn(seen.tallies));
  if (!areRelated(seen, read)) return [soloImport(own, seen.tallies)];
  // The other devices of the records before must learn how many of their games are in this one.
  const isRestored = imports.includes(own);
  return Object.entries(contentsOf(seen))
    .filter(([record]) => !(record in contentsOf(read)))
    .map(([record, games]) => ({ source: restorationOf(record, isRestored ? games : 0) }));
}

const gameImports = (read: Snapshot): Import[] =>
  [...batchesToImport(read)].map(([source, batches]) => soloImport(source, sumOf(batches)));

const soloImport = (source: string, tallies: Tallies): Import => ({
  source,
  solo: Object.entries(tallies).map(([key, tally]) => ({ ...rulesOfKey(key), ...tally })),
});

/** A date's first result stands, so these can overlap. */
function dayImports({ daily, open }: Profile): Import[] {
  const known = new Set(daily.days.map(({ date }) => date));
  // A game may have ended here since this reading was made.
  const here = days.latest();
  const isOpen = (date: string) => open.some(({ game }) => game === dayOn(date, here)?.game);
  const missing = playedDays.value.filter(({ date }) => !known.has(date) && !isOpen(date));
  const imports = [];
  for (let end = missing.length; end > 0; end -= DAYS_IN_AN_IMPORT) {
    const daily = missing.slice(Math.max(0, end - DAYS_IN_AN_IMPORT), end);
    imports.push({ source: `${player.value.source}.${daily.at(-1)?.date}`, daily });
  }
  return imports;
}
