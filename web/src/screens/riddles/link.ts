// A `#riddle=` link holds the riddle itself. `docs/riddles.md` gives the format.

import type { CodeRules, ScoredGuess } from "../../api/types";
import { codeError } from "../../game/checks";
import { codeLength } from "../../storage/schema";

export interface Riddle {
  rules: CodeRules;
  history: ScoredGuess[];
}

export const MAX_CLUES = 20;
const ZERO_LETTERS = { anywhere: "a", not_first: "f", never: "n" } as const;

export function linkValueOf({ rules, history }: Riddle): string {
  const clues = history.map(({ guess, ball, strike }) => `${guess}${ball}${strike}`);
  const text = [
    `${rules.length}${ZERO_LETTERS[rules.zero]}${rules.repeats ? "r" : ""}`,
    ...clues,
  ].join("-");
  const check = [...text].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 97, 0);
  return `${text}-x${String(check).padStart(2, "0")}`;
}

export const riddleHash = (riddle: Riddle): string => `#riddle=${linkValueOf(riddle)}`;

/** A value is whole if writing it again gives the same text, with the same check. */
export function riddleIn(typed: string): Riddle | null {
  const value = typed.trim().toLowerCase();
  const [head = "", ...clues] = value.split("-").slice(0, -1);
  const length = codeLength(Number(head[0]));
  const zero = (["not_first", "never"] as const).find((zero) => ZERO_LETTERS[zero] === head[1]);
  const rules = { length, zero: zero ?? ("anywhere" as const), repeats: head[2] === "r" };
  const history = clues.map((clue) => ({
    guess: clue.slice(0, length),
    ball: Number(clue[length]),
    strike: Number(clue[length + 1]),
  }));
  const isClue = ({ guess, ball, strike }: ScoredGuess) =>
    !codeError(guess, rules) && ball + strike <= length;
  const isRiddle = history.length > 0 && history.length <= MAX_CLUES && history.every(isClue);
  return isRiddle && linkValueOf({ rules, history }) === value ? { rules, history } : null;
}
