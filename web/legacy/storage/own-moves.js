// A game's link can be sent to someone else. This record tells their moves from this browser's.

/** @import { Game } from "../api/types.js" */
import { asCount, asList, asRecord, asText } from "./parse.js";
import { Stored } from "./stored.js";

const MAX_GAMES = 200;
const MAX_GUESSES = 10;

/**
 * For each game: the highest attempt that this browser has sent, the guesses that it has sent as
 * that attempt (some may have been refused), and whether it has given up. Earlier attempts need no
 * record, since the page has seen and checked them before it sends a later one.
 * @typedef {{ game: string, attempt: number, guesses: string[], gaveUp: boolean }} Moves
 */

export const ownMoves = new Stored("number-baseball.moves.v1", (json) =>
  asList(json)
    .map(asRecord)
    .map(({ game, attempt, guesses, gaveUp }) => ({
      game: asText(game),
      attempt: asCount(attempt),
      guesses: asList(guesses).map(asText),
      gaveUp: gaveUp === true,
    })),
);

/**
 * A game with no record yet has all its moves so far taken as this browser's.
 * @type {(all: Moves[], game: Game) => Moves}
 */
const movesIn = (all, { id, attempts, history, status }) =>
  all.find(({ game }) => game === id) ?? {
    game: id,
    attempt: attempts,
    guesses: history.slice(-1).map(({ guess }) => guess),
    gaveUp: status === "gave_up",
  };

/** @type {(game: Game, change: (moves: Moves) => Moves) => void} */
function record(game, change) {
  ownMoves.update((all) => {
    const others = all.filter((moves) => moves.game !== game.id);
    return [...others, change(movesIn(all, game))].slice(-MAX_GAMES);
  });
}

/** @param {Game} game */
export const recordStart = (game) => record(game, (moves) => moves);

/** @param {Game} game */
export const recordGivingUp = (game) => record(game, (moves) => ({ ...moves, gaveUp: true }));

/** @type {(game: Game, attempt: number, guess: string) => void} */
export function recordGuess(game, attempt, guess) {
  record(game, (moves) => {
    if (attempt < moves.attempt) return moves;
    const earlier = attempt === moves.attempt ? moves.guesses.filter((old) => old !== guess) : [];
    return { ...moves, attempt, guesses: [...earlier, guess].slice(-MAX_GUESSES) };
  });
}

/** @param {Game} game */
export function wasPlayedElsewhere(game) {
  const { attempt, guesses, gaveUp } = movesIn(ownMoves.latest(), game);
  const turn = game.history[attempt - 1];
  if (game.attempts > attempt || (turn && !guesses.includes(turn.guess))) return true;
  return game.status === "gave_up" && !gaveUp;
}
