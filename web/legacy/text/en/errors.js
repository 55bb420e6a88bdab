/** @import { Rules, Ruling } from "../../api/types.js" */
import { MAX_NAME_LENGTH } from "../../api/limits.js";
import { scoreText } from "../../game/notation.js";

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** What to tell a player, by the error's `code`. */
export const errors = {
  not_digits: () => "Use only the digits 0 to 9.",
  /** @param {Rules} rules */
  wrong_length: ({ length }) => `Enter exactly ${length} digits.`,
  repeated_digit: () => "Use each digit only once.",
  /** @type {(rules: Rules) => string} */
  zero_not_allowed: ({ zero }) =>
    zero === "never" ? "This game has no 0." : "The first digit cannot be 0 in this game.",
  body_too_large: () => "That is far too long.",
  game_not_found: () => "This game has expired, or its link is wrong.",
  game_over: () => "This game is already over.",
  attempt_mismatch: () => "The game has changed meanwhile. Check the results, then try again.",
  too_many_guesses: () => "This game cannot take more guesses. Give up to see the secret.",
  rate_limited: () => "Too many games were started from here. Try again in a little while.",
  store_full: () => "The server has no room for more just now. Try again later.",
  store_unavailable: () => "The server cannot reach its games just now. Try again in a moment.",
  solver_busy: () => "The coach is busy. Try again in a moment.",
  hints_off: () => "This game has no hints.",
  room_not_found: () => "This room has expired, or its code is wrong.",
  room_over: () => "This room has finished.",
  room_full: () => "This room is full.",
  room_locked: () => "The host has locked this room.",
  name_taken: () =>
    "Someone here has that name. If it is you, go back to the browser that you joined in, or you will take a second seat. Otherwise choose another.",
  bad_name: () => `Enter a name of 1 to ${MAX_NAME_LENGTH} characters.`,
  not_allowed: () => "You cannot do that here.",
  too_few_players: () => "It cannot start until more players have joined.",
  not_started: () => "The game has not started yet.",
  waiting_for_opponent: () => "Wait for your opponent’s move, then send it.",
  puzzle_not_found: () => "There is no puzzle for that date.",
  puzzle_closed: () => "That date’s puzzle has closed.",
  already_played: () => "You have played this one already.",
  bad_player_key: () => "This needs your record. Get it back under ☰, and try again.",
  league_not_found: () => "This league has been deleted or has expired, or its code is wrong.",
  league_locked: () => "The host has locked this league.",
  league_full: () => "This league is full.",
  league_closed: () => "This league has closed.",
  too_many_leagues: () => "You are in as many leagues as a player can be. Leave one first.",
  member_name_taken: () =>
    "Someone in this league has that name. If it is you, open the link from “Add a device” on the device that you joined with. Otherwise choose another.",
  no_connection: () => "The server cannot be reached. Check your connection and try again.",
};

/** @param {Ruling} ruling */
export function ruledOut({ guess, attempt, earlier_guess, scored, would_score }) {
  const ordinal = ORDINALS[attempt - 1];
  const earlier = ordinal ? `${ordinal} guess` : `guess ${attempt}`;
  return `${guess} cannot be the secret: your ${earlier}, ${earlier_guess}, would then have scored ${scoreText(would_score)}, not ${scoreText(scored)}.`;
}

/** @type {(status: number, detail: string) => string} */
export const unknownError = (status, detail) =>
  detail || `Something went wrong (error ${status}). Please try again.`;
