// The parts of the API's JSON that the page reads. `openapi.yaml` describes all of it.

/**
 * @typedef {object} Rules
 * @property {number} length
 * @property {"anywhere" | "not_first" | "never"} zero
 * @property {boolean} repeats
 */

/** @typedef {Rules & { max_attempts: number | null }} Options */
/** @typedef {{ ball: number, strike: number }} Score */
/** @typedef {Score & { guess: string }} ScoredGuess */
/** @typedef {ScoredGuess & { attempt: number }} Turn */
/** @typedef {Score & { attempt: number, solved: boolean, attempts_left?: number }} Result */

/**
 * @typedef {object} Progress
 * @property {string} id
 * @property {string} status `playing`, `solved`, `lost`, `gave_up`, or a value added later
 * @property {number} attempts
 * @property {number} hints_used
 * @property {Turn[]} history
 * @property {string} [secret]
 */

/** @typedef {Options & Progress} Game */

/**
 * @typedef {object} Hint
 * @property {string} guess
 * @property {number} secrets_left
 * @property {boolean} could_win
 * @property {boolean} optimal
 * @property {number | null} expected_guesses
 */

/** @typedef {Hint & { candidates: string[] }} Solution */

/**
 * @typedef {object} Judgement
 * @property {number} secrets_before
 * @property {number} secrets_after
 * @property {string | null} best_guess
 * @property {number | null} extra_guesses
 */

/** @typedef {Turn & Judgement} ReviewedTurn */
/** @typedef {{ turns: ReviewedTurn[] }} Review */

export {};
