/** @import { Board } from "../game/board.js" */
import { html, times } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { cycleMark, markOf, notes } from "../storage/notes.js";
import { named, worded } from "../text/elements.js";
import { language, words } from "../text/language.js";
import { announce } from "../views/announcer.js";

/** @type {(board: Board, signal: AbortSignal) => HTMLElement} */
export function digitNotes({ game }, signal) {
  /** @param {number} digit */
  const describe = (digit) => `${digit}: ${words().say.mark[markOf(game.value?.id, digit)]}`;

  const buttons = times(10, (digit) => {
    const button = html("button", { type: "button" }, String(digit));
    button.addEventListener("click", () => {
      if (!game.value) return;
      cycleMark(game.value.id, digit);
      announce(describe(digit));
    });
    return button;
  });
  watch(signal, [game, notes, language], () => {
    buttons.forEach((button, digit) => {
      button.dataset.mark = markOf(game.value?.id, digit);
      button.setAttribute("aria-label", describe(digit));
    });
  });
  return html(
    "div",
    { class: "notes", role: "group", ...named("notes") },
    worded("span", "notesInShort"),
    ...buttons,
  );
}
