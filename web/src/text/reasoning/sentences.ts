// Puts an explanation into words. `src/terminal/words/reasoning.rs` does the same for the terminal.

import type { Fact, KnownDigit, OtherCase, ScoredGuess, Step } from "../../api/types";
import { times } from "../../lib/lists";
import { sentences } from "../compose";
import { words } from "../language";

/** A game has guesses, and a riddle has clues. */
export type TurnName = "guess" | "clue";

/** A turn with its number. */
export type Cited = ScoredGuess & { number: number };

/** Some digits, and what is true of each of them. */
export interface Clause {
  digits: number[];
  are: (typeof PREDICATES)[number];
  places: number[];
}

/** Clauses are said in this order. */
const PREDICATES = ["at", "absent", "present", "only_at", "not_at"] as const;
const OPPOSITE = { at: "not_at", absent: "present", present: "absent", not_at: "at" } as const;
const MAX_TURNS_IN_A_STEP = 4;

export function describeStep(step: Step, history: ScoredGuess[], name: TurnName): string {
  const { reason } = words();
  const turns = step.turns.flatMap((number) => {
    const turn = history[number - 1];
    return turn ? [{ ...turn, number }] : [];
  });
  const [first] = turns;
  if (!first) return "";
  const clauses = (facts: Fact[]) => clausesOf(facts, first.guess.length);
  const facts = clauses(step.facts);
  const given = step.given?.length && reason.given(clauses(step.given));
  if (turns.length > MAX_TURNS_IN_A_STEP) return reason.allShow(facts, name);
  if (turns.length === 1 && !given) return reason.scoredSo(first, facts, name);
  if (turns.length === 1) return sentences(reason.scored(first, name), given, reason.so(facts));

  function describeOtherCase({ suppose, then, breaks }: OtherCase): string {
    const isOpposite = ({ digit, is, place }: Fact) =>
      digit === suppose.digit && is === OPPOSITE[suppose.is] && place === suppose.place;
    const others = step.facts.filter((fact) => !isOpposite(fact));
    return sentences(
      reason.suppose(clauses([suppose])),
      ...then.map(({ turn, facts }) => reason.shows(turn, clauses(facts), name)),
      reason.breaks(breaks, name),
      reason.so(clauses(step.facts.filter(isOpposite))),
      others.length && reason.also(clauses(others), name),
    );
  }
  const proof = step.other_case ? describeOtherCase(step.other_case) : reason.inEveryCase(facts);
  return sentences(reason.together(turns, name), given, proof);
}

/** The end of a riddle's solution. The steps leave out a place for which only one digit remains. */
export function describeSolution(secret: string, steps: Step[]): string {
  const { reason } = words();
  const told = steps.flatMap(({ facts }) => facts.filter(({ is }) => is === "at"));
  const untold = Array.from(secret, (digit, index): Fact => ({
    digit: Number(digit),
    is: "at",
    place: index + 1,
  })).filter(({ place }) => told.every((fact) => fact.place !== place));
  return sentences(
    untold.length && reason.oneChoiceLeft(clausesOf(untold, secret.length)),
    reason.soSecretIs(secret),
  );
}

/** All that is known, without what goes without saying. */
export function knownIn(digits: KnownDigit[], length: number): Clause[] {
  const places = times(length, (index) => index + 1);
  const isTaken = (place: number) =>
    digits.filter((known) => known.places.includes(place)).length === 1;
  const areAllFound =
    places.every(isTaken) || digits.filter(({ present }) => present).length === length;
  const facts = digits.flatMap(({ digit, present, places: free }): Fact[] => {
    const taken = free.filter(isTaken);
    const barred = places.filter((place) => !free.includes(place) && !isTaken(place));
    if (present === false) return areAllFound ? [] : [{ digit, is: "absent" }];
    const at = taken.map((place): Fact => ({ digit, is: "at", place }));
    const notAt = barred.map((place): Fact => ({ digit, is: "not_at", place }));
    // With repeats, a digit that has its place may stand in another one too.
    if (at.length > 0) return free.length > at.length ? [...at, ...notAt] : at;
    return present ? [{ digit, is: "present" }, ...notAt] : notAt;
  });
  return clausesOf(facts, length);
}

/** Digits of which the same is true share a clause. */
export function clausesOf(facts: Fact[], length: number): Clause[] {
  const clauses = new Map<string, Clause>();
  for (let digit = 0; digit <= 9; digit++) {
    const add = (are: Clause["are"], places: number[]) => {
      const key = `${PREDICATES.indexOf(are)} ${places}`;
      clauses.set(key, { are, places, digits: [...(clauses.get(key)?.digits ?? []), digit] });
    };
    const own = facts.filter((fact) => fact.digit === digit);
    for (const { is, place } of own) if (is !== "not_at") add(is, place ? [place] : []);
    const isBarred = (at: number) => own.some(({ is, place }) => is === "not_at" && place === at);
    const places = times(length, (index) => index + 1);
    const free = places.filter((place) => !isBarred(place));
    if (free.length === 1) add("only_at", free);
    else if (free.length < length) add("not_at", places.filter(isBarred));
  }
  return [...clauses].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, clause]) => clause);
}
