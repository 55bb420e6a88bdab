// Reads the clues of a lock puzzle as people write them, in English or Korean.

import type { Score } from "../../api/types";
import { codeOf } from "../../game/notation";

export interface TypedClue {
  /** Empty for a line that is no clue, such as a title. */
  guess: string;
  /** `null` if the wording could not be read. */
  score: Score | null;
  text: string;
}

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "g");

/** Digits in a row, or set apart. A last digit that counts something belongs to the wording. */
const CODE =
  /\d{3,}|\b\d(?:[ ,|-]+\d\b){2}(?:[ ,|-]+\d\b(?! *(?:[bs]\b|ball|strike|bull|cow|digit|number|correct|right|is\b|are\b|개|볼|스트)))*/gi;

const WRONG_PLACE = anyOf(
  /misplaced|out of (?:place|position)|(?:plac|position)\w* (?:is |are )?(?:wrong|incorrect)\w*/,
  /(?:wrong|incorrect|bad|different|other)(?:ly)?[ -]*(?:plac|position|spot|order|location)\w*/,
  /(?:not|n['’]t) (?:in )?(?:the |its |their )?(?:(?:right|correct|well|proper)(?:ly)?[ -]*)?(?:plac|position|spot)\w*/,
  /(?:제 ?|(?:맞는|올바른|정확한) ?)(?:자리|위치)[에가는]* ?(?:있지 ?않|없|아[니닙님])/,
  /(?:자리|위치|순서)[가는도만]? ?(?:모두 ?|다 ?)?(?:틀|다[르릅른름]|달라|안 ?맞|맞지 ?않|잘못|아[니닙님])/,
  /(?:틀린|다른|잘못된) ?(?:자리|위치)|balls?\b|cows?\b|볼/,
);
const RIGHT_PLACE = anyOf(
  /(?:well|right|correct|proper)(?:ly)?[ -]*(?:plac|position|spot|location)\w*/,
  /in (?:its |their )?(?:place|position)|(?:plac|position)\w* (?:is |are )?(?:correct|right|well)\w*/,
  /(?:자리|위치)(?:[가는도]|까지)? ?(?:모두 ?|다 ?)?(?:맞|정확|같|일치|올바)/,
  /(?:제 ?|(?:맞는|올바른|정확한) ?)(?:자리|위치)|strikes?\b|bulls?\b|스트라이크/,
);
const NOTHING = /\b(?:nothing|none|no|out|wrong|incorrect)\b|아웃|낫싱|없|틀|않/;
const SOME_RIGHT = /\b(?:right|correct)\b|맞(?:고|지만)/;

/** Each entry's index is the number that it spells. */
const NUMBERS = [
  /\b(?:no|none|neither|zero)\b|(?:하나|한 ?개)도/g,
  /\bone\b|\ba(?= (?:correct |single )?(?:digit|number))|하나|한 ?(?=개|숫자|가지)/g,
  /\b(?:two|both)\b|둘|두 ?(?=개|숫자|가지)/g,
  /\bthree\b|셋|세 ?(?=개|숫자|가지)/g,
  /\bfour\b|넷|네 ?(?=개|숫자|가지)/g,
  /\bfive\b|다섯/g,
];

export function readClues(typed: string): TypedClue[] {
  const clues: TypedClue[] = [];
  for (const text of typed.split("\n").flatMap((line) => cluesInLine(plain(line)))) {
    const [guess = ""] = text.match(CODE) ?? [];
    const above = clues.at(-1);
    // In a picture, the wording often stands under its digits.
    if (!guess && above?.guess && !above.score)
      clues.splice(-1, 1, clueIn(`${above.text} ${text}`));
    else clues.push(clueIn(text));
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
    .replace(
      /^ ?(?:(?:clue|hint|단서|힌트) ?#?\d{1,2}\b번?[.):]?|\d{1,2}(?:[.):]|번 ?(?:단서|힌트)?))/i,
      "",
    );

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

/** Brings the wording down to its counts and its kinds of place: "2 1 S" for two right, one of them in place. */
function scoreIn(wording: string, length: number): Score | null {
  const marked = wording
    .toLowerCase()
    .replace(WRONG_PLACE, "B")
    .replace(RIGHT_PLACE, "S")
    .replace(/(\d) ?([bs])(?![a-z])/g, (_, count, letter) => count + letter.toUpperCase());
  const counted = NUMBERS.reduce(
    (text, words, number) => text.replace(words, ` ${number} `),
    marked,
  ).replace(/(?:\ball\b|모두|전부)(?: \s*\d)?/, ` ${length} `);
  const short = counted.replace(/[^\dBS]/g, "");
  const isAllWrong =
    short === `${length}`.repeat(short.length) && !(short && SOME_RIGHT.test(marked));
  const isNothing = short === "0" || (isAllWrong && NOTHING.test(marked));
  const score = isNothing ? { ball: 0, strike: 0 } : scoreOfShort(short);
  return score && score.ball >= 0 && score.strike >= 0 && score.ball + score.strike <= length
    ? score
    : null;
}

function scoreOfShort(short: string): Score | null {
  const [, first, second, third] =
    /^(\d)?(\d[BS])(\d?[BS])?$/.exec(short.replace(/^([BS])(\d)$/, "$2$1")) ?? [];
  if (!second || second.at(-1) === third?.at(-1)) return null;
  const named = Number(second[0]);
  // What is left of the total is of the other kind.
  const rest = first ? Number(first) - named : third ? 1 : 0;
  const other = third?.length === 2 ? Number(third[0]) : rest;
  // "No digit is in the right place" does not say how many are right.
  if ((first && other !== rest) || (!first && !third && named === 0)) return null;
  return second[1] === "B" ? { ball: named, strike: other } : { ball: other, strike: named };
}
