/** @import { Board } from "../../game/board.js" */
/** @import { Session } from "./session.js" */
import { html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { hintFor, hints } from "../../storage/hints.js";
import { button } from "../../text/elements.js";

/**
 * Offers to undo a New game that left a running one, until a move is made in the new game.
 * @type {(board: Board, signal: AbortSignal, session: Session) => HTMLElement}
 */
export function wayBack(board, signal, session) {
  const offer = html(
    "div",
    { class: "buttons quiet" },
    button("backToGame", () => session.goBack()),
  );
  watch(signal, [session.left, board.game, hints, board.guesses.refused], () => {
    const moved = board.game.value?.attempts || hintFor(board.game.value) || !board.takesGuesses;
    offer.hidden = !session.left.value || Boolean(moved) || board.guesses.refused.value.length > 0;
  });
  return offer;
}
