// What a player can do in a game: guess, ask for a hint, give up.

/** @import { Game, Hint, Result } from "../api/types.js" */
/** @import { ApiError } from "../api/request.js" */
import * as api from "../api/endpoints.js";
import { asApiError } from "../api/request.js";
import { Observable } from "../lib/observable.js";
import { digitsOf } from "./notation.js";
import { advance, game, isOver, obstacle, openedGame } from "./session.js";
import { catchUp, tellOtherTabs } from "./sync.js";

/** Why the last move failed. */
export const refusal = new Observable(/** @type {ApiError | null} */ (null));

/** The last hint, with the position that it is for. */
export const hint = new Observable(
  /** @type {{ id: string, attempts: number, advice: Hint } | null} */ (null),
);

/**
 * A guess that got no answer may have been counted. Sent again, it keeps its attempt number, even
 * if the page has seen it in the history since.
 * @type {{ id: string, code: string, attempt: number } | null}
 */
let unanswered = null;

/** @param {string} text as typed: the server decides what is a valid guess */
export function guess(text) {
  return move(async (before) => {
    const { id } = before;
    const code = digitsOf(text);
    const resent = unanswered?.id === id && unanswered.code === code ? unanswered : null;
    const attempt = resent?.attempt ?? before.attempts + 1;
    unanswered = null;
    try {
      advance(await gameAfter(before, code, await api.sendGuess(id, text, attempt)));
    } catch (error) {
      if (asApiError(error).transient) unanswered = { id, code, attempt };
      throw error;
    }
  });
}

/** @type {(before: Game, code: string, result: Result) => Promise<Game>} */
async function gameAfter(before, code, { attempt, ball, strike, solved, attempts_left }) {
  // How a game ended, its secret and its count of hints are the server's to say.
  if (solved || attempts_left === 0) return api.getGame(before.id);
  if (attempt <= before.attempts) return before;
  const history = [...before.history, { attempt, guess: code, ball, strike }];
  return { ...before, attempts: attempt, history };
}

export function askForHint() {
  return move(async ({ id, attempts }) => {
    const advice = await api.getHint(id);
    // If a guess has landed meanwhile, this moves the game on, and the hint is not shown.
    await catchUp();
    hint.set({ id, attempts, advice });
  });
}

export function giveUp() {
  return move(async ({ id }) => advance(await api.giveUp(id)));
}

/**
 * @param {(game: Game) => Promise<void>} play
 * @returns {Promise<boolean>} whether the move was made in the game that is on the page
 */
async function move(play) {
  const before = await openedGame();
  if (!before || isOver(before)) return false;
  const stillShown = () => game.value?.id === before.id;
  refusal.set(null);
  try {
    await play(before);
    tellOtherTabs(before.id);
    return stillShown();
  } catch (caught) {
    const error = asApiError(caught);
    if (error.code === "attempt_mismatch" || error.code === "game_over") await catchUp();
    if (stillShown()) (error.code === "game_not_found" ? obstacle : refusal).set(error);
    return false;
  }
}
