// The sentences of an explanation in English. This catalogue is also the type of the others.

import type { Score } from "../../api/types";
import type { Cited, Clause, TurnName } from "./sentences";

const PLURAL = { guess: "guesses", clue: "clues" };
const NUMBERS = ["no", "one", "two", "three", "four", "five"];
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** British English sets no comma before the last item. */
const listed = (items: unknown[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat("en-GB", { type }).format(items.map(String));

function clause({ digits, are, places }: Clause): string {
  const is = digits.length === 1 ? "is" : "are";
  const nth = listed(
    places.map((place) => ORDINALS[place - 1]),
    "disjunction",
  );
  const predicates = {
    at: `${is} ${nth}`,
    absent: `${is} out`,
    present: `${is} in the secret`,
    only_at: `${is} either ${nth} or out`,
    not_at: `${is} not ${nth}`,
  };
  return `${listed(digits)} ${predicates[are]}`;
}

/** Semicolons keep a list of digits apart from the clause before it. */
function that(clauses: Clause[]): string {
  const parts = clauses.map(clause);
  if (parts.length > 1) parts.push(`and ${parts.pop()}`);
  return parts.join(parts.some((part) => part.includes(",")) ? "; " : ", ");
}

/** A score in the words of a lock puzzle. */
function wording({ ball, strike }: Score): string {
  const count = ball + strike;
  const right = `${NUMBERS[count]} ${count > 1 ? "digits are" : "digit is"} right`;
  const places = count > 1 ? "places" : "place";
  if (count === 0) return right;
  if (strike === 0) return `${right} but in the wrong ${places}`;
  if (ball === 0) return `${right} and in the right ${places}`;
  if (strike === 1) return `${right}, but only one is in the right place`;
  return `${right}, but only ${NUMBERS[strike]} are in the right places`;
}

function scored({ number, guess, ball, strike }: Cited, name: TurnName): string {
  const some = (count: number, noun: string) => `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;
  if (name === "clue") return `Clue ${number} (${guess}) says that ${wording({ ball, strike })}`;
  if (ball + strike === 0) return `Guess ${number} scored nothing`;
  return `Guess ${number} (${guess}) scored ${some(ball, "ball")} and ${some(strike, "strike")}`;
}

export const reason = {
  wording,
  scored: (turn: Cited, name: TurnName) => `${scored(turn, name)}.`,
  scoredSo: (turn: Cited, facts: Clause[], name: TurnName) =>
    `${scored(turn, name)}, so ${that(facts)}.`,
  together: (turns: Cited[], name: TurnName) =>
    `Look at ${PLURAL[name]} ${listed(turns.map(({ number, guess }) => `${number} (${guess})`))} together.`,
  given: (facts: Clause[]) => `We know that ${that(facts)}.`,
  suppose: (facts: Clause[]) => `Suppose that ${that(facts)}.`,
  shows: (turn: number, facts: Clause[], name: TurnName) =>
    `Then ${name} ${turn} shows that ${that(facts)}.`,
  breaks: (turn: number, name: TurnName) => `But then ${name} ${turn} does not fit.`,
  so: (facts: Clause[]) => `So ${that(facts)}.`,
  also: (facts: Clause[], name: TurnName) => `These ${PLURAL[name]} also show that ${that(facts)}.`,
  inEveryCase: (facts: Clause[]) =>
    `Try each way to fit them. You always find that ${that(facts)}.`,
  allShow: (facts: Clause[], name: TurnName) =>
    `All the ${PLURAL[name]} together show that ${that(facts)}.`,
  oneChoiceLeft: (facts: Clause[]) => `That leaves only one choice: ${that(facts)}.`,
  soSecretIs: (secret: string) => `So the secret is ${secret}.`,
  markedShow: (facts: Clause[]) => `The marked rows show that ${that(facts)}.`,
  known: (facts: Clause[]) => `Known by now: ${that(facts)}.`,
};

export type Reason = typeof reason;
