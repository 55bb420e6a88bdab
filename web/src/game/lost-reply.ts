// A give-up or a hint whose reply is lost may have gone through. Only the game itself can tell.

import { explainHistory, solve } from "../api/games";
import { type ApiError, asApiError, PATIENT_DELAYS_MS } from "../api/request";
import type { Game } from "../api/types";
import { sleep } from "../lib/sleep";
import { hintFor, keepHint } from "../storage/hints";
import type { Board } from "./board";

const LATER_DELAY_MS = 30_000;

/**
 * Reads the game until that works, and meanwhile says that the outcome is in doubt. It stops once
 * anything else has cleared or replaced that message.
 */
export async function findOutWhatHappened(
  board: Board,
  lost: { action: "hint" | "giveUp"; error: ApiError; before: Game },
): Promise<void> {
  const { action, error, before } = lost;
  const { attempts } = board;

  /** Says whether the truth is now known. */
  async function read(): Promise<boolean> {
    if (!(await board.read())) return false;
    const game = board.game.value;
    // The hint has been counted, so the player gets it: the solver gives the same advice for free.
    if (action === "hint" && game?.attempts === attempts && game.hints_used > before.hints_used) {
      const hint = await solve(board.options, game.history);
      keepHint(game, { ...hint, ...(await explainHistory(board.options, game.history)) });
    }
    return true;
  }

  let message = board.failure.value;
  for (let tries = 0; board.failure.value === message; tries++) {
    const isKnown = await read().catch((failure) => !asApiError(failure).inconclusive);
    if (board.failure.value !== message) return;
    const hasMovedOn = !board.takesGuesses || board.attempts !== attempts;
    const isSettled = hasMovedOn || (action === "hint" && hintFor(board.game.value));
    message = board.failure.value = isSettled ? null : { action, error, isInDoubt: !isKnown };
    if (isSettled || isKnown) return;
    await sleep(PATIENT_DELAYS_MS[tries] ?? LATER_DELAY_MS);
  }
}
