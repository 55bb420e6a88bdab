// Reads the score in a clue's wording, in English or Korean. Where it is in doubt it gives `null`,
// and the page asks.

import type { Score } from "../../api/types";

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "g");

const DIGITS_AND_PLACES_WRONG = anyOf(
  /(?:digit|number)s and (?:place|position)s are (?:all )?(?:wrong|incorrect)/,
  /숫자[와도] ?(?:자리|위치)[가도]? ?(?:모두 ?|다 ?)?틀/,
);
const WRONG_PLACE = anyOf(
  /misplaced|out of (?:place|position)|(?:plac|position)\w* (?:is |are )?(?:wrong|incorrect)\w*/,
  /(?:wrong|incorrect|improper|bad|different|other)(?:ly)?[ -]*(?:plac|position|spot|order|location)\w*/,
  /(?:자리|위치|순서)[가는도만]? ?(?:모두 ?|[둘셋]? ?다 ?)?(?:틀|다[르릅른름]|달라|안 ?맞|잘못|불일치|부정확|아[니닙님])/,
  /(?:틀린|다른|잘못된) ?(?:자리|위치)|balls?\b|cows?\b|볼/,
);
const RIGHT_PLACE = anyOf(
  /\b(?:well|right|correct|proper)(?:ly)?[ -]*(?:plac|position|spot|order|location)\w*/,
  /\bin (?:its |their )?(?:place|position)|(?:plac|position)\w* (?:is |are )?(?:correct|right|well)\w*/,
  /(?:자리|위치|순서)(?:[가는도]|까지)? ?(?:모두 ?|[둘셋]? ?다 ?)?(?:맞|정확|같|일치|올바)/,
  /(?:제 ?|(?:맞는|올바른|정확한) ?)(?:자리|위치)|strikes?\b|bulls?\b|스트라이크/,
);
/** By the time of this one, a right place has become an S. */
const NOT_RIGHT_PLACE = anyOf(
  /(?:not|n['’]?t) (?:(?:in|at|on|a|the|it['’]?s|their|located|have) )*S/,
  /S[가-힣]* ?(?:있지는? ?)?(?:않|없|아[니닙님])/,
);
const NEGATION = /\b(?:not|never|without|\w+n['’]t|isnt|arent)\b|않|없|못|아[니닙님]|안 /;
const NOTHING = /\b(?:nothing|none)\b|^\W*out\W*$|아웃|낫싱|없|틀|않/;
const ALL = /\ball\b|모두|전부/;
const SOME_RIGHT = /\b(?:right|correct)\b|맞(?:고|지만)/;

/** Each entry's index is the number that it spells. */
const NUMBERS = [
  /\b(?:none|neither|zero)\b|\bno(?= (?:correct|digit|number|match|[BS]))|(?:하나|한 ?개)도|노(?= ?[BS])/g,
  /\bone\b|\ba(?= (?:correct |single )?(?:digit|number))|하나|한 ?(?=개|숫자|가지)|원(?= ?[BS])/g,
  /\b(?:two|both)\b|둘|두 ?(?=개|숫자|가지)|투(?= ?[BS])/g,
  /\bthree\b|셋|세 ?(?=개|숫자|가지)|쓰리/g,
  /\bfour\b|넷|네 ?(?=개|숫자|가지)/g,
  /\bfive\b|다섯/g,
];

/** Turns each mention of a wrong place into a B, and of a right place into an S. */
const marked = (wording: string): string =>
  wording
    .toLowerCase()
    .replace(DIGITS_AND_PLACES_WRONG, " nothing ")
    .replace(WRONG_PLACE, "B")
    .replace(RIGHT_PLACE, "S")
    .replace(NOT_RIGHT_PLACE, "B")
    .replace(/(\d ?)(?:s\b|s(?=\d)|스)|(\d)a(?![a-z])|\bs(?=\W*\d)/g, "$1$2S")
    .replace(/(\d ?)b(?![a-z])|\bb(?=\W*\d)/g, "$1B");

export const mentionsPlace = (wording: string): boolean => /[BS]/.test(marked(wording));

export function scoreIn(wording: string, length: number): Score | null {
  const text = marked(wording);
  const counts = countsIn(text, length);
  if (!/[BS]/.test(counts))
    return saysNothingIsRight(text, counts, length) ? { ball: 0, strike: 0 } : null;
  const isInDoubt =
    NEGATION.test(text) ||
    (/\bbut\b|지만/.test(text) && /^\dS$/.test(counts)) ||
    (ALL.test(text) && /\b(?:wrong|incorrect)\b|틀/.test(text));
  const score = isInDoubt ? null : scoreOf(counts);
  return score && score.ball >= 0 && score.strike >= 0 && score.ball + score.strike <= length
    ? score
    : null;
}

/** Keeps the counts and the marks alone. "21S" is two right digits, one of them in its place. */
function countsIn(text: string, length: number): string {
  const withoutAll = text.replace(ALL, "A");
  return NUMBERS.reduce((text, words, number) => text.replace(words, ` ${number} `), withoutAll)
    .replace(/\d\s*(?:outs?\b|아웃)|the other\s+\d\s+are (?:wrong|incorrect)/, "")
    .replace(/[^\dABS]/g, "")
    .replace(new RegExp(`${length}?A${length}?`), `${length}`)
    .replace(/^([BS])(\d)(?:([BS])(\d))?$/, "$2$1$4$3");
}

function saysNothingIsRight(text: string, counts: string, length: number): boolean {
  if (counts === "") return NOTHING.test(text);
  if (counts === `${length}`)
    return /wrong|incorrect|nothing|틀|않|없/.test(text) && !SOME_RIGHT.test(text);
  return counts === "0" || counts === `0${length}`;
}

function scoreOf(counts: string): Score | null {
  const [, total, first, second] = /^(\d)?(\d[BS])(\d?[BS])?$/.exec(counts) ?? [];
  if (!first || first.at(-1) === second?.at(-1)) return null;
  const named = Number(first[0]);
  // What is left of the total is of the other kind.
  const rest = total ? Number(total) - named : second ? 1 : 0;
  const other = second?.length === 2 ? Number(second[0]) : rest;
  // "No digit is in the right place" does not say how many are right.
  if ((total && other !== rest) || (!total && !second && named === 0)) return null;
  return first[1] === "B" ? { ball: named, strike: other } : { ball: other, strike: named };
}
