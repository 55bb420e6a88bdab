import { settings } from "../storage/settings";
import { type Address, address } from "./address";
import type { Board } from "./board";
import { boardOf, newBoard } from "./boards";

let opened: { board: Board; asked: Address } | null = null;

/**
 * The board of the solo game that the address names, or of a new one. Asking twice gives the same
 * board, so the page can send the request first and draw its screen while the reply is on its way.
 */
export function addressedBoard(): Board {
  const asked = address.value;
  if (opened?.asked !== asked)
    opened = {
      board: asked.gameId ? boardOf(asked.gameId) : newBoard(settings.value.options),
      asked,
    };
  return opened.board;
}
