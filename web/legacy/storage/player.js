import { asCount, asList, asRecord, asText, isDate } from "./parse.js";
import { asTallies } from "./stats.js";
import { Stored } from "./stored.js";

/** The player that this browser is signed in as. Without one, `key` is empty. */
export const player = new Stored("number-baseball.player.v1", (json) => {
  const {
    key,
    name,
    durable,
    lost,
    told,
    lineage,
    source,
    unsent,
    refused,
    unkeyed,
    tallies,
    days,
  } = asRecord(json);
  return {
    key: asKey(asText(key)),
    name: asText(name),
    durable: durable === true,
    /** The server's reason, while it refuses the key. The key is kept, in case its store returns. */
    lost: asText(lost),
    /** The player has seen the news of that. */
    told: told === true,
    /** This names the record on all its devices, even once it has been restored under a new key. */
    lineage: asText(lineage),
    /** What this browser's imports are called. */
    source: asText(source),
    /** The imports that the server has not answered yet, and whether it has refused one. */
    unsent: asList(unsent).map(asRecord),
    refused: refused === true,
    /** The solo games that were begun without the key, and so have to be imported. */
    unkeyed: asList(unkeyed).map(asText),
    /** The profile's figures as they were last seen, with this browser's games since. */
    tallies: asTallies(tallies),
    days: asList(days)
      .map(asRecord)
      .map(({ date, attempts }) => ({ date: asText(date), attempts: asCount(attempts) }))
      .filter(({ date }) => isDate(date)),
  };
});

/**
 * A key goes into a header, which takes nothing invisible that a copy may have picked up.
 * @param {string} text
 */
export function asKey(text) {
  return text.replace(/[^!-~]/g, "");
}
