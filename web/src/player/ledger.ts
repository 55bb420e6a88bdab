// Counts each solo game of this browser once, whichever records come and go.
//
// The browser keeps every game that it has played, and notes which records hold it. The page shows
// the record as last read, plus the games that it does not hold. Those are imported into it.
//
// A record's number of games only grows, so it serves as that record's clock. A game that was seen
// there at 7 games is in every reading of 7 or more, also in one that another device has made.

import type { Game, Profile } from "../api/types";
import { withinLimit } from "../lib/lists";
import { hasOwnMove, recordStart, wasPlayedElsewhere } from "../storage/own-moves";
import { ALL_GAMES, type Snapshot } from "../storage/player";
import { type Counts, recordIdOf } from "../storage/record-id";
import { type Batch, stats } from "../storage/stats";
import { addTallies, asTally, gamesIn, keyOf, type Tallies, talliesOf } from "../storage/tallies";

const MAX_OPEN_GAMES = 200;
const MAX_BATCHES = 50;
const MAX_EARLIER_RECORDS = 10;
/** A batch is named by the start of its game's id, which is not enough to open the game. */
const BATCH_ID_LENGTH = 13;

export function snapshotOf(key: string, { solo, daily, imports }: Profile): Snapshot {
  const restored = imports.flatMap((source) => {
    const [, id, games] = /^record\.(\w+)(?:\.(\d+))?$/.exec(source) ?? [];
    return id ? [games ? [id, Number(games)] : [recordIdOf(id), ALL_GAMES]] : [];
  });
  return {
    record: recordIdOf(key),
    tallies: Object.fromEntries(solo.map((tally) => [keyOf(tally), asTally(tally)])),
    days: daily.days,
    restored: Object.fromEntries(restored),
  };
}

/** The source under which a record takes in this many games of an earlier one. */
export const restorationOf = (record: string, games: number): string => `record.${record}.${games}`;

/** The records whose games are in the snapshot, each with how many. */
export const contentsOf = ({ record, tallies, restored }: Snapshot): Counts =>
  record ? withLatestRecords({ ...restored, [record]: gamesIn(tallies) }) : {};

export const areRelated = (one: Snapshot, other: Snapshot): boolean =>
  Object.keys(contentsOf(one)).some((record) => record in contentsOf(other));

function isIn(snapshot: Snapshot, { heldBy }: Batch): boolean {
  const contents = contentsOf(snapshot);
  return Object.entries(heldBy).some(([record, since]) => since <= (contents[record] ?? 0));
}

export const missingFrom = (snapshot: Snapshot, { batches } = stats.latest()): Batch[] =>
  batches.filter((batch) => !isIn(snapshot, batch));

export const sumOf = (batches: Batch[]): Tallies =>
  batches.map(({ tallies }) => tallies).reduce(addTallies, {});

/** For a game whose secret nobody chose. `key` is the one that it was made with, or empty. */
export function countWhenFinished(game: Game, key: string): void {
  recordStart(game);
  const begun = { game: game.id, keyedBy: recordIdOf(key) };
  stats.update(({ open, batches }) => ({
    open: withinLimit([...open, begun], MAX_OPEN_GAMES, ({ game }) => !hasOwnMove(game)),
    batches,
  }));
}

export const forgetOpenGame = (id: string): void =>
  stats.update(({ open, batches }) => ({ open: open.filter(({ game }) => game !== id), batches }));

/**
 * Counts a game that has ended with this browser's moves alone, and says whether it has. Any other
 * game stays open, since another tab's record of its move may still be on its way.
 */
export function keepScore(game: Game): boolean {
  const { open, batches } = stats.latest();
  const begun = open.find((entry) => entry.game === game.id);
  if (game.status === "playing" || !begun || wasPlayedElsewhere(game)) return false;
  const id = game.id.slice(0, BATCH_ID_LENGTH);
  const batch = { id, tallies: talliesOf(game), keyedBy: begun.keyedBy, source: "", heldBy: {} };
  stats.set({
    open: open.filter((entry) => entry !== begun),
    batches: compacted([...batches, batch]),
  });
  return true;
}

/** Notes what a reading shows the record to hold. `before` are the batches as it was asked for. */
export function noteHeld(snapshot: Snapshot, { imports, results }: Profile, before: Batch[]): void {
  const { record, tallies } = snapshot;
  const hasCounted = ({ id }: Batch) =>
    before.some((batch) => batch.id === id) || results.some(({ game }) => game.startsWith(id));
  const isHeld = (batch: Batch) =>
    isIn(snapshot, batch) ||
    imports.includes(batch.source) ||
    (batch.keyedBy === record && hasCounted(batch));
  const since = Math.max(1, gamesIn(tallies));
  const note = (batch: Batch): Batch =>
    isHeld(batch) && !((batch.heldBy[record] ?? Infinity) <= since)
      ? { ...batch, keyedBy: "", heldBy: withLatestRecords({ ...batch.heldBy, [record]: since }) }
      : batch;
  stats.update(({ open, batches }) => ({ open, batches: batches.map(note) }));
}

/**
 * Gives the batches that have to be imported into the record, by source. A source is stored before
 * it is sent, and the server takes each once, so a lost reply doubles nothing.
 */
export function batchesToImport(snapshot: Snapshot): Map<string, Batch[]> {
  const { open, batches } = stats.latest();
  const wanted = batches.filter((it) => !isIn(snapshot, it) && it.keyedBy !== snapshot.record);
  const unnamed = wanted.filter(({ source }) => !source);
  // Two tabs that do this at once choose the same source.
  const source = `games.${unnamed[0]?.id}`;
  unnamed.forEach((batch) => (batch.source = source));
  if (unnamed.length > 0) stats.set({ open, batches });
  const bySource = (source: string) => wanted.filter((batch) => batch.source === source);
  return new Map(wanted.map(({ source }) => [source, bySource(source)]));
}

/** Joins the games that no record knows of, and in a long list the oldest that the same ones hold. */
function compacted(batches: Batch[]): Batch[] {
  const holders = ({ heldBy }: Batch) => Object.keys(heldBy).join();
  const isUnsent = (batch: Batch) => !batch.keyedBy && !batch.source && !holders(batch);
  const canJoin = (older: Batch, newer: Batch) =>
    (isUnsent(older) && isUnsent(newer)) ||
    (batches.length > MAX_BATCHES && holders(older) !== "" && holders(older) === holders(newer));
  for (const [index, older] of batches.entries()) {
    const newer = batches[index + 1];
    if (!newer || !canJoin(older, newer)) continue;
    const joined = { ...older, tallies: sumOf([older, newer]) };
    return [...batches.slice(0, index), joined, ...batches.slice(index + 2)];
  }
  return batches;
}

const withLatestRecords = (counts: Counts): Counts =>
  Object.fromEntries(Object.entries(counts).slice(-MAX_EARLIER_RECORDS));
