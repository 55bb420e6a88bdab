// A give-up or a hint whose reply is lost may have gone through. Only the game itself can tell.

import { solve } from "../api/games";
import { type ApiError, asApiError, PATIENT_DELAYS_MS } from "../api/request";
import type { Game } from "../api/types";
import { sleep } from "../lib/sleep";
import { hintFor, keepHint } from "../storage/hints";
import type { Board } from "./board";

/** Reads the game until that works, and meanwhile says that the outcome is in doubt. */
export async function findOutWhatHappened(
  board: Board,
  lost: { action: "hint" | "giveUp"; error: ApiError; before: Game },
): Promise<void> {
  const { action, error, before } = lost;
  const { attempts } = board;
  async function read(): Promise<void> {
    await board.read();
    const game = board.game.value;
    if (action !== "hint" || game?.attempts !== attempts) return;
    // The hint has been counted, so the player gets it: the solver gives the same advice for free.
    if (game.hints_used > before.hints_used)
      keepHint(game, await solve(board.options, game.history));
  }
  for (const delay of PATIENT_DELAYS_MS) {
    const isInDoubt = Boolean(await read().catch(asApiError));
    const hasMovedOn = !board.takesGuesses || board.attempts !== attempts;
    const isSettled = hasMovedOn || (action === "hint" && hintFor(board.game.value));
    board.failure.value = isSettled ? null : { action, error, isInDoubt };
    if (isSettled || !isInDoubt) return;
    await sleep(delay);
  }
}
