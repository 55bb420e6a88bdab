import { anyObject, count } from "./schema";

/**
 * What the page calls a player's record. A key begins with its player's id, which a new key keeps.
 * Half of that tells one person's records apart, and does not keep a deleted player's id. The letter keeps
 * an object from sorting it as a number.
 */
export const recordIdOf = (key: string): string => key && `r${key.slice(8, 16).toLowerCase()}`;

/** A number of games for each record. */
export type Counts = Record<string, number>;

export const asCounts = (json: unknown): Counts =>
  Object.fromEntries(Object.entries(anyObject(json)).map(([id, games]) => [id, count(games)]));
