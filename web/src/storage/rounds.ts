import { count, list, object, text } from "./schema";
import { Stored } from "./stored";

/**
 * The rooms that have had a rematch, each with that rematch's code. In a duel, `first` is the name
 * of the player who is shown first.
 */
export const rounds = new Stored(
  "rounds.v2",
  list(object({ code: text, round: count, next: text, first: text })),
  { formerly: { names: ["rounds.v1"], migrate: (json) => json } },
);
