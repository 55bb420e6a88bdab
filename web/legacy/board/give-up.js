/** @import { Board } from "../game/board.js" */
import { watch } from "../lib/observable.js";
import { button } from "../text/elements.js";
import { words } from "../text/language.js";
import { askFirst } from "../views/dialog.js";

/**
 * Giving up cannot be undone, so the player is asked first.
 * @type {(board: Board, signal: AbortSignal) => HTMLElement}
 */
export function giveUpButton(board, signal) {
  let asking = new AbortController();
  signal.addEventListener("abort", () => asking.abort());
  const element = button("giveUp", () => {
    const question = words().labels.giveUpQuestion;
    asking = new AbortController();
    askFirst(asking.signal, { question, no: "keepPlaying", yes: "reallyGiveUp" }, () =>
      board.giveUp(),
    );
  });
  watch(signal, [board.game, board.obstacle], () => {
    element.hidden = !board.takesGuesses;
    if (element.hidden) asking.abort();
    element.disabled = !board.game.value;
  });
  return element;
}
