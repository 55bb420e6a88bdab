import type { Fact, Game, Hint, KnownDigit, OtherCase, Step } from "../api/types";
import { withLatest } from "../lib/lists";
import {
  anyObject,
  count,
  flag,
  list,
  numberOrNull,
  object,
  oneOf,
  optional,
  text,
} from "./schema";
import { Stored } from "./stored";

const MAX_GAMES = 20;

const asFact = object<Fact>({
  digit: count,
  is: oneOf("at", "absent", "present", "not_at"),
  place: optional(count),
});

const asOtherCase = object<OtherCase>({
  suppose: asFact,
  then: list(object({ turn: count, facts: list(asFact) })),
  breaks: count,
});

const asStep = object<Step>({
  turns: list(count),
  facts: list(asFact),
  given: optional(list(asFact)),
  other_case: optional(asOtherCase),
});

const asHint = object<Hint>({
  guess: text,
  secrets_left: count,
  could_win: flag,
  optimal: flag,
  expected_guesses: numberOrNull,
  win_chance: numberOrNull,
  digits: optional(
    list(
      object<KnownDigit>({ digit: count, present: oneOf(null, true, false), places: list(count) }),
    ),
  ),
  steps: optional(list(asStep)),
});

/** The latest hint of each game, with the number of attempts and the last guess that it followed. */
export const hints = new Stored(
  "hints.v2",
  list(object({ game: text, attempts: count, after: text, hint: asHint, showsGuess: flag })),
  {
    formerly: {
      names: ["hints.v1"],
      migrate: (json) => list(anyObject)(json).map((kept) => ({ ...kept, showsGuess: true })),
    },
  },
);

export type KeptHint = (typeof hints.value)[number];

const lastGuessOf = ({ history }: Game): string => history.at(-1)?.guess ?? "";

/** A new hint first shows what can be known, and its guess only when asked again. */
export function keepHint(game: Game, hint: Hint, showsGuess = false): void {
  const [attempts, after] = [game.attempts, lastGuessOf(game)];
  const kept = { game: game.id, attempts, after, hint: asHint(hint), showsGuess };
  hints.update((all) => withLatest(all, kept, "game", MAX_GAMES));
}

/** A hint holds only until the next guess. */
export function hintFor(game: Game | null): KeptHint | null {
  const kept = hints.value.find((kept) => kept.game === game?.id);
  if (!kept || game?.status !== "playing") return null;
  return kept.attempts === game.attempts && kept.after === lastGuessOf(game) ? kept : null;
}
