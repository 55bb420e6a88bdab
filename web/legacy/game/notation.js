/** @import { Game, Score } from "../api/types.js" */

/** @param {Score} score */
export const scoreText = ({ ball, strike }) => `${ball}B${strike}S`;

/**
 * Spaces make a screen reader say 238 as three digits, and not as one number.
 * @param {string} code
 */
export const spokenCode = (code) => [...code].join(" ");

/** @param {Score} score */
export const isOut = ({ ball, strike }) => ball === 0 && strike === 0;

/** @param {Game} game */
export const isOver = (game) => game.status !== "playing" && game.status !== "waiting";

// The server has the same classes in `rules/draft.rs`, with the reasons for them.
const BLANKS = /[\p{White_Space}\p{Cf}]/gu;
const HYPHENS_BETWEEN_DIGITS = /(\p{Nd})[\p{Pd}\u2212\u30fc\uff70](?=\p{Nd})/gu;
const COMMAS = /[,，、\u060c]/gu;

/**
 * Typed text as the API would write it: in plain digits, without what may stand between them.
 * Anything else stays, and makes it no code.
 * @param {string} text
 */
export const codeOf = (text) =>
  text
    .replace(BLANKS, "")
    .replace(HYPHENS_BETWEEN_DIGITS, "$1")
    .replace(COMMAS, "")
    .replace(/\p{Nd}/gu, plainDigit);

/**
 * Unicode promises to encode decimal digits in runs from 0 to 9. Some runs adjoin each other.
 * @param {string} digit
 */
function plainDigit(digit) {
  const codePoint = digit.codePointAt(0) ?? 0;
  let first = codePoint;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first -= 1;
  return String((codePoint - first) % 10);
}

/** @param {string} text */
export const isCode = (text) => /^\d+$/.test(text);

/**
 * Typed guesses for a message, each cut short if it is far too long to be one.
 * @param {string[]} texts
 */
export const listGuesses = (texts) =>
  texts.map((text) => (codeOf(text) || text).replace(/^(.{10}).+/u, "$1…")).join(", ");
