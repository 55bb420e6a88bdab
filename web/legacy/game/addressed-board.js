/** @import { Board } from "./board.js" */
import { usualOptions } from "../storage/settings.js";
import { address } from "./address.js";
import { boardOf, newBoard } from "./boards.js";

/** @type {{ board: Board, asked: typeof address.value } | null} */
let opened = null;

/**
 * The board of the solo game that the address names, or of a new one. Asking twice gives the same
 * board, so the page can send the request first and build its screen while the reply is on its way.
 */
export function addressedBoard() {
  const asked = address.value;
  if (opened?.asked !== asked) {
    const board = asked.gameId ? boardOf(asked.gameId) : newBoard(usualOptions());
    opened = { board, asked };
  }
  return opened.board;
}
