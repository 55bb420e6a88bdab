import type { Game, Score } from "../api/types";

export const scoreText = ({ ball, strike }: Score): string => `${ball}B${strike}S`;

/** Spaces make a screen reader say 238 as three digits, and not as one number. */
export const spokenCode = (code: string): string => [...code].join(" ");

export const isOut = ({ ball, strike }: Score): boolean => ball === 0 && strike === 0;

export const isOver = ({ status }: Game): boolean => status !== "playing" && status !== "waiting";

// The server has the same classes in `rules/draft.rs`, with the reasons for them.
const BLANKS = /[\p{White_Space}\p{Cf}]/gu;
const HYPHENS_BETWEEN_DIGITS = /(\p{Nd})[\p{Pd}\u2212\u30fc\uff70](?=\p{Nd})/gu;
const COMMAS = /[,，、\u060c]/gu;

/**
 * Typed text as the API would write it: in plain digits, without what may stand between them.
 * Anything else stays, and makes it no code.
 */
export const codeOf = (text: string): string =>
  text
    .replace(BLANKS, "")
    .replace(HYPHENS_BETWEEN_DIGITS, "$1")
    .replace(COMMAS, "")
    .replace(/\p{Nd}/gu, plainDigit);

/** Unicode promises to encode decimal digits in runs from 0 to 9. Some runs adjoin each other. */
function plainDigit(digit: string): string {
  const codePoint = digit.codePointAt(0) ?? 0;
  let first = codePoint;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first -= 1;
  return String((codePoint - first) % 10);
}

export const isCode = (text: string): boolean => /^\d+$/.test(text);

/** Typed guesses for a message, each cut short if it is far too long to be one. */
export const listGuesses = (texts: string[]): string =>
  texts.map((text) => (codeOf(text) || text).replace(/^(.{10}).+/u, "$1…")).join(", ");
