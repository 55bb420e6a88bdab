// Every call here is safe to repeat: at worst a lost reply to `createGame` leaves a game unplayed.

/** @import { Game, Hint, Options, PastGame, Puzzle, Result, Review, Rules, ScoredGuess, Solution } from "./types.js" */
import { postAsPlayer } from "./players.js";
import { deleteIfThere, request, requestOnce } from "./request.js";

/** @param {string} id */
const gamePath = (id) => `games/${encodeURIComponent(id)}`;

/** @type {(options: Options) => Promise<Game>} */
export const createGame = (options) => postAsPlayer("games", options);

/** @type {(id: string) => Promise<Game>} */
export const getGame = (id) => request("GET", gamePath(id));

/**
 * One try, for a caller that can do without the answer or has retries of its own.
 * @type {(id: string) => Promise<Game>}
 */
export const peekAtGame = (id) => requestOnce("GET", gamePath(id));

/**
 * One try. With `attempt`, the server replays a guess that it has already counted.
 * @type {(id: string, guess: string, attempt: number) => Promise<Result>}
 */
export const sendGuess = (id, guess, attempt) =>
  requestOnce("POST", `${gamePath(id)}/guesses`, { guess, attempt });

/** @type {(id: string) => Promise<Game>} */
export const giveUp = (id) => request("POST", `${gamePath(id)}/give-up`);

/** @type {(id: string) => Promise<void>} */
export const deleteGame = (id) => deleteIfThere(gamePath(id), "game_not_found");

/** @type {(id: string) => Promise<Hint>} */
export const getHint = (id) => request("POST", `${gamePath(id)}/hints`);

/** @type {(id: string) => Promise<Review>} */
export const getReview = (id) => request("GET", `${gamePath(id)}/review`);

/** @type {(game: PastGame) => Promise<Review>} */
export const reviewPastGame = ({ length, zero, repeats, hard, max_attempts, secret, guesses }) =>
  request("POST", "solver/review", { length, zero, repeats, hard, max_attempts, secret, guesses });

/** @type {(options: Rules | Options, history: ScoredGuess[]) => Promise<Solution>} */
export const solve = (options, history) => request("POST", "solver", { ...options, history });

/** @type {(date: string) => Promise<Game>} */
export const createDailyGame = (date) => postAsPlayer(`daily/${date}/games`);

/** @type {(date: string) => Promise<Puzzle>} */
export const getPuzzle = (date) => request("GET", `daily/${date}`);
