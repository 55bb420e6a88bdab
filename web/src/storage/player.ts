import type { Schemas } from "../api/types";
import { anyObject, count, date, flag, list, object, text } from "./schema";
import { Stored } from "./stored";
import { asTallies } from "./tallies";

/** A key goes into a header, which takes nothing invisible that a copy may have picked up. */
export const asKey = (json: unknown): string => text(json).replace(/[^!-~]/g, "");

/** The player that this browser is signed in as. Without one, `key` is empty. */
export const player = new Stored(
  "player.v1",
  object({
    key: asKey,
    name: text,
    durable: flag,
    /** The server's reason, while it refuses the key. The key is kept, in case its store returns. */
    lost: text,
    /** The player has seen the news of that. */
    told: flag,
    /** This names the record on all its devices, even once it has been restored under a new key. */
    lineage: text,
    /** What this browser's imports are called. */
    source: text,
    /** The imports that the server has not answered yet. It checks their contents itself. */
    unsent: list((json) => anyObject(json) as Schemas["Import"]),
    /** The server has found an import impossible. */
    refused: flag,
    /** The solo games that were begun without the key, and so have to be imported. */
    unkeyed: list(text),
    /** The profile's figures as they were last seen, with this browser's games since. */
    tallies: asTallies,
    days: list(object({ date, attempts: count }), (day) => day.date),
  }),
);

/** Whether the browser has a key that the server has not refused. */
export const isSignedIn = (): boolean => player.value.key !== "" && !player.value.lost;
