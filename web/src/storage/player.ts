import type { Schemas } from "../api/types";
import { asCounts, recordIdOf } from "./record-id";
import { anyObject, count, date, flag, list, object, text } from "./schema";
// The statistics are migrated first, because they need this file's former key.
import "./stats";
import { Stored } from "./stored";
import { asTallies } from "./tallies";

/** A key goes into a header, which takes nothing invisible that a copy may have picked up. */
export const asKey = (json: unknown): string => text(json).replace(/[^!-~]/g, "");

/** In place of a number of games, where release 1.2 has not noted one. */
export const ALL_GAMES = Number.MAX_SAFE_INTEGER;

/** A record as it was last read. It outlasts a record that the server loses, and starts the next. */
const asSnapshot = object({
  record: text,
  tallies: asTallies,
  days: list(object({ date, attempts: count }), (day) => day.date),
  /** The earlier records that it was started from, each with the number of games taken from it. */
  restored: asCounts,
});
export type Snapshot = ReturnType<typeof asSnapshot>;

const asPlayer = object({
  key: asKey,
  /** The key that is being replaced, until the new one has worked. */
  oldKey: asKey,
  name: text,
  durable: flag,
  /** The server's reason, while it refuses the key. The key is kept, in case its store returns. */
  lost: text,
  /** The player has closed the notice about the lost key. */
  told: flag,
  /** This names the sign-in, and begins the name of each import of daily results. */
  source: text,
  /** The imports that release 1.2 had yet to send. The server checks their contents itself. */
  unsent: list((json) => anyObject(json) as Schemas["Import"]),
  /** The server has found an import impossible. */
  refused: flag,
  /** The page has said how to keep the way back. */
  advised: flag,
  seen: asSnapshot,
  /** The codes and game ids of the host keys and seats that the record has been given. */
  handed: list(text),
});

export function migratePlayer(json: unknown): unknown {
  const { key, lineage, tallies, days } = anyObject(json);
  const [record, first] = [text(key), text(lineage).replace("record.", "")].map(recordIdOf);
  const restored = first && first !== record ? { [first]: ALL_GAMES } : {};
  return { ...anyObject(json), seen: { record, tallies, days, restored } };
}

/** The player that this browser is signed in as. Without one, `key` is empty. */
export const player = new Stored("player.v2", asPlayer, {
  formerly: { names: ["player.v1"], migrate: migratePlayer },
});

/** Whether the browser has a key that the server has not refused. */
export const isSignedIn = (): boolean => player.value.key !== "" && !player.value.lost;
