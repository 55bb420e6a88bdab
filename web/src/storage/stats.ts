// The solo games that this browser has played. `player/ledger.ts` says how they reach a record.

import { randomText } from "../lib/random";
import { asCounts, recordIdOf } from "./record-id";
import { list, object, text } from "./schema";
import { readStored, Stored } from "./stored";
import { addTallies, asTallies, gamesIn } from "./tallies";

/** One or more finished games that have gone the same way. */
const asBatch = object({
  id: text,
  tallies: asTallies,
  /** The record whose key began the game, and which therefore counts it by itself. */
  keyedBy: text,
  /** What the import that carries it is called, once it has one. */
  source: text,
  /** The records that have it, each with the number of games that it had when that was first seen. */
  heldBy: asCounts,
});
export type Batch = ReturnType<typeof asBatch>;

/**
 * `open` lists the games begun in this browser with a random secret and not yet counted. A game
 * leaves it in the same write that counts it, so no reload or second tab can count it again.
 */
const asStats = object({
  open: list(object({ game: text, keyedBy: text }), ({ game }) => game),
  batches: list(asBatch, ({ id }) => id),
});
type Stats = ReturnType<typeof asStats>;

const asStatsV1 = object({ open: list(text, Boolean), tallies: asTallies });
const asPlayerV1 = object({ key: text, lineage: text, unkeyed: list(text) });

/** Release 1.2 kept hard games apart, and gave all that a browser had played to its player. */
export function migrateStats(easyJson: unknown, hardJson: unknown, playerJson: unknown): Stats {
  const [easy, hard] = [asStatsV1(easyJson), asStatsV1(hardJson)];
  const { key, lineage, unkeyed } = asPlayerV1(playerJson);
  const records = key ? [key, lineage.replace("record.", "")].filter(Boolean).map(recordIdOf) : [];
  const tallies = addTallies(easy.tallies, hard.tallies);
  const heldBy = Object.fromEntries(records.map((record) => [record, 1]));
  return {
    open: [...easy.open, ...hard.open].map((game) => ({
      game,
      keyedBy: unkeyed.includes(game) ? "" : recordIdOf(key),
    })),
    batches: gamesIn(tallies) > 0 ? [asBatch({ id: randomText(), tallies, heldBy })] : [],
  };
}

export const stats = new Stored("stats.v2", asStats, {
  formerly: {
    names: ["stats.v1", "hard-stats.v1"],
    migrate: (easy, hard) => migrateStats(easy, hard, readStored("player.v1")),
    merge: (current, migrated) => ({
      open: [...current.open, ...migrated.open],
      batches: [...current.batches, ...migrated.batches],
    }),
  },
});
