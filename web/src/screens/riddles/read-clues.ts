// Finds the clues in a lock puzzle as people write it down.

import type { Score } from "../../api/types";
import { codeOf } from "../../game/notation";
import { mentionsPlace, scoreIn } from "./read-score";

export interface TypedClue {
  /** Empty for a line that is no clue, such as a title. */
  guess: string;
  /** `null` if the wording could not be read. */
  score: Score | null;
  text: string;
}

/** Digits in a row, or set apart. A last digit that counts something belongs to the wording. */
const CODE =
  /\d{3,}|\b\d(?:[ ,|-]+\d\b){2}(?:[ ,|-]+\d\b(?! *(?:[bs]\b|ball|strike|bull|cow|digit|number|correct|right|is\b|are\b|out|개|볼|스|아웃)))*/gi;

const ROW_NUMBER =
  /^ ?(?:(?:clue|hint|guess|단서|힌트) ?#?\d{1,2}\b번?[.):]?|#?\d{1,2}(?:[.):]|(?:번째?|회차?|차) ?(?:단서|힌트|시도)?|[ -]+(?=\d{3})))/i;

export function readClues(typed: string): TypedClue[] {
  const parts = typed
    .split("\n")
    .flatMap((line) => cluesInLine(plain(line)))
    .map(clueIn);
  // In a picture, a wording often has lines of its own, below its digits or above them.
  const first = parts.findIndex(({ guess }) => guess);
  const isAbove =
    !parts.at(-1)?.score &&
    Boolean(parts.at(-1)?.guess) &&
    mentionsPlace(parts[first - 1]?.text ?? "");
  return isAbove ? withWordings(parts.reverse(), true).reverse() : withWordings(parts, false);
}

/** Adds the lines without a guess to the clue before them, while they say more about it. */
function withWordings(parts: TypedClue[], isReversed: boolean): TypedClue[] {
  const clues: TypedClue[] = [];
  for (const part of parts) {
    const open = clues.at(-1);
    if (!part.guess && open?.guess && (!open.score || mentionsPlace(part.text))) {
      const lines = isReversed ? [part.text, open.text] : [open.text, part.text];
      clues.splice(-1, 1, clueIn(lines.join(" ")));
    } else clues.push(part);
  }
  return clues;
}

/** Plain digits, without the keycaps and boxes around them, and without the line's own number. */
const plain = (line: string): string =>
  line
    .replace(/[①-⑳\p{Cf}]|\ufe0f|\u20e3/gu, "")
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, codeOf)
    .replace(/[\])]\s*[[(]|\s+/g, " ")
    .replace(ROW_NUMBER, "");

/** A line that has several guesses is cut before each. */
function cluesInLine(line: string): string[] {
  const cuts = [0, ...[...line.matchAll(CODE)].slice(1).map(({ index }) => index)];
  return cuts.map((cut, at) => line.slice(cut, cuts[at + 1]).trim()).filter(Boolean);
}

function clueIn(text: string): TypedClue {
  const [written = ""] = text.match(CODE) ?? [];
  const guess = written.replace(/\D/g, "");
  return { guess, score: guess ? scoreIn(text.replace(written, " "), guess.length) : null, text };
}
