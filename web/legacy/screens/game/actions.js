/** @import { Board } from "../../game/board.js" */
/** @import { Session } from "./session.js" */
import { giveUpButton } from "../../board/give-up.js";
import { html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { button } from "../../text/elements.js";
import { optionsButton } from "./options-dialog.js";

/** @type {(board: Board, signal: AbortSignal, session: Session) => HTMLElement} */
export function actions(board, signal, session) {
  const hint = button("hint", () => board.askForHint());
  const newGame = button("newGame", () => session.startGame(board.options));
  watch(signal, [board.game, board.obstacle], () => {
    hint.hidden = newGame.hidden = !board.takesGuesses;
    hint.disabled = newGame.disabled = !board.game.value;
  });
  const buttons = [hint, giveUpButton(board, signal), newGame, ...optionsButton(board, session)];
  return html("div", { class: "buttons actions" }, ...buttons);
}
