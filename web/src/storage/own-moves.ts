// A game's link can be sent to someone else. This record tells their moves from this browser's.

import type { Game, Turn } from "../api/types";
import { withinLimit } from "../lib/lists";
import { count, flag, list, object, text } from "./schema";
import { Stored } from "./stored";

const MAX_GAMES = 200;
const MAX_GUESSES = 10;

/**
 * The highest attempt that this browser has sent, the guesses that it has sent as that attempt
 * (some may have been refused), and whether it has given up. Earlier attempts need no record, since
 * the page has seen and checked them before it sends a later one.
 */
const asMoves = object({ game: text, attempt: count, guesses: list(text), gaveUp: flag });
type Moves = ReturnType<typeof asMoves>;

export const ownMoves = new Stored("moves.v1", list(asMoves));

/** A game with no record yet has all its moves so far taken as this browser's. */
const movesIn = (all: Moves[], { id, attempts, history, status }: Game): Moves =>
  all.find(({ game }) => game === id) ?? {
    game: id,
    attempt: attempts,
    guesses: history.slice(-1).map(({ guess }) => guess),
    gaveUp: status === "gave_up",
  };

const isUntouched = ({ attempt, gaveUp }: Moves): boolean => attempt === 0 && !gaveUp;

const record = (game: Game, change: (moves: Moves) => Moves): void =>
  ownMoves.update((all) => {
    const changed = [...all.filter((moves) => moves.game !== game.id), change(movesIn(all, game))];
    return withinLimit(changed, MAX_GAMES, isUntouched);
  });

export const recordStart = (game: Game): void => record(game, (moves) => moves);

export const giveUpAsOwn = <T>(game: Game, send: () => Promise<T>): Promise<T> =>
  moveAsOwn(game, send, (moves) => ({ ...moves, gaveUp: true }));

export const guessAsOwn = <T>(
  game: Game,
  { attempt, guess }: Pick<Turn, "attempt" | "guess">,
  send: () => Promise<T>,
): Promise<T> =>
  moveAsOwn(game, send, (moves) => {
    if (attempt < moves.attempt) return moves;
    const earlier = attempt === moves.attempt ? moves.guesses.filter((old) => old !== guess) : [];
    return { ...moves, attempt, guesses: [...earlier, guess].slice(-MAX_GUESSES) };
  });

/**
 * Records a move before it is sent, and again afterwards: a tab that moves at the same instant has
 * not seen the first record, and writes over it. Once another browser has moved, nothing more is
 * recorded, so the game stays one that was played elsewhere.
 */
async function moveAsOwn<T>(
  game: Game,
  send: () => Promise<T>,
  change: (moves: Moves) => Moves,
): Promise<T> {
  if (wasPlayedElsewhere(game)) return send();
  record(game, change);
  return send().finally(() => record(game, change));
}

export const hasOwnMove = (id: string): boolean =>
  ownMoves.value.some((moves) => moves.game === id && !isUntouched(moves));

export function wasPlayedElsewhere(game: Game): boolean {
  const { attempt, guesses, gaveUp } = movesIn(ownMoves.latest(), game);
  const turn = game.history[attempt - 1];
  if (game.attempts > attempt || (turn && !guesses.includes(turn.guess))) return true;
  return game.status === "gave_up" && !gaveUp;
}
