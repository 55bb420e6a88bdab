// Which game is on the page, and how it gets there.

/** @import { Game, Options } from "../api/types.js" */
/** @import { ApiError } from "../api/request.js" */
import * as api from "../api/endpoints.js";
import { asApiError } from "../api/request.js";
import { Observable, watch } from "../lib/observable.js";
import { asOptions } from "../storage/parse.js";
import { settings } from "../storage/settings.js";
import { countFinished, countWhenFinished } from "../storage/stats.js";
import { address, visitGame } from "./address.js";

/** The game as the server last told it; `null` while one is being opened. */
export const game = new Observable(/** @type {Game | null} */ (null));

/** Why there is no game to play: it has expired, or could not be opened. */
export const obstacle = new Observable(/** @type {ApiError | null} */ (null));

/** @type {{ done: Promise<void>, retry: () => void } | null} */
let opening = null;

/** @param {Game} game */
export const isOver = (game) => game.status !== "playing";

/** A game that is still loading takes guesses too: they wait for it. */
export const takesGuesses = () => !obstacle.value && !(game.value && isOver(game.value));

/** The options of the game on the page, or else the ones the player last chose. */
export const currentOptions = () => asOptions(game.value ?? settings.value.options);

/** Waits for the game that is being opened, if one is. */
export async function openedGame() {
  await opening?.done;
  return game.value;
}

/** Opens whatever the address names, now and after every Back, Forward or pasted link. */
export function followAddress() {
  game.subscribe(() => {
    if (game.value && isOver(game.value)) countFinished(game.value);
  });
  watch([address], () => {
    const { helper, gameId } = address.value;
    if (helper) close();
    else if (!gameId) startGame(settings.value.options);
    else if (gameId !== game.value?.id) open(() => api.getGame(gameId));
  });
}

/** @param {Options} options */
export function startGame(options) {
  open(
    () => api.createGame(options),
    (created) => {
      countWhenFinished(created);
      visitGame(created.id);
    },
  );
}

export function retryOpening() {
  if (!game.value) opening?.retry();
}

/**
 * Replaces the game on the page. If another is asked for meanwhile, the later one wins.
 * @param {() => Promise<Game>} load
 * @param {(game: Game) => void} [onOpened]
 */
function open(load, onOpened) {
  close();
  const done = load().then(
    (loaded) => {
      if (opening?.done !== done) return;
      game.set(loaded);
      onOpened?.(loaded);
    },
    (error) => {
      if (opening?.done === done) obstacle.set(asApiError(error));
    },
  );
  opening = { done, retry: () => open(load, onOpened) };
}

function close() {
  opening = null;
  game.set(null);
  obstacle.set(null);
}

/**
 * Takes a newer state of the game on the page. Replies can arrive late or out of order, so
 * anything else is dropped.
 * @param {Game} next
 */
export function advance(next) {
  const shown = game.value;
  if (shown?.id !== next.id || isOver(shown) || next.attempts < shown.attempts) return;
  if (isOver(next) || next.attempts > shown.attempts || next.hints_used > shown.hints_used) {
    game.set(next);
  }
}
