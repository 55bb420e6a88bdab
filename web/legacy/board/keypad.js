/** @import { Attributes } from "../lib/dom.js" */
/** @import { Board } from "../game/board.js" */
import { html, times } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { markOf, notes } from "../storage/notes.js";
import { named } from "../text/elements.js";
import { isTouchScreen } from "../views/focus.js";

/** @type {(board: Board, signal: AbortSignal, input: HTMLInputElement) => HTMLElement} */
export function keypad({ game }, signal, input) {
  const digits = times(10, (digit) => key(String(digit), () => type(input, String(digit))));
  const backspace = key("⌫", () => deleteBackwards(input), named("backspace"));
  const clear = key("C", () => type(input, "", 0, input.value.length), named("clear"));
  const keys = [...digits.slice(0, 5), backspace, ...digits.slice(5), clear];
  const element = html("div", { class: "keypad", role: "group", ...named("keypad") }, ...keys);

  // A press must not take the focus, and with it the caret, from the input.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  // A phone's own keyboard would cover the results.
  if (isTouchScreen()) input.inputMode = "none";

  watch(signal, [game, notes], () => {
    digits.forEach((button, digit) => (button.dataset.mark = markOf(game.value?.id, digit)));
  });
  return element;
}

/**
 * Keys are left out of the tab order: whoever has a Tab key has digit keys too.
 * @param {string} face
 * @param {() => void} press
 * @param {Attributes} [attributes]
 */
function key(face, press, attributes = {}) {
  const button = html("button", { type: "button", tabindex: -1, ...attributes }, face);
  button.addEventListener("click", press);
  return button;
}

/**
 * Edits the input as typing would.
 * @param {HTMLInputElement} input
 * @param {string} text
 * @param {number} [start] by default, the text replaces the selection
 * @param {number} [end]
 */
function type(input, text, start = input.selectionStart ?? 0, end = input.selectionEnd ?? 0) {
  input.setRangeText(text, start, end, "end");
  input.dispatchEvent(new Event("input"));
}

/** @param {HTMLInputElement} input */
function deleteBackwards(input) {
  const start = input.selectionStart ?? 0;
  const end = input.selectionEnd ?? 0;
  type(input, "", start === end ? Math.max(0, start - 1) : start, end);
}
