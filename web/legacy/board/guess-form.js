/** @import { Board } from "../game/board.js" */
import { html, onSubmit } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { named, worded } from "../text/elements.js";
import { language, words } from "../text/language.js";
import { keypad } from "./keypad.js";

/**
 * The input and its keypad.
 * @type {(board: Board, signal: AbortSignal) => HTMLElement}
 */
export function guessForm(board, signal) {
  const input = html("input", {
    id: "guess",
    class: "entry",
    inputmode: "numeric",
    enterkeyhint: "send",
    spellcheck: "false",
    "aria-describedby": "notice",
    "data-home": "",
    ...named("yourGuess"),
  });
  const form = html(
    "form",
    { class: "guess-form", autocomplete: "off" },
    html("div", { class: "guess-row" }, input, worded("button", "guess", { class: "primary" })),
    keypad(board, signal, input),
  );

  const { draft, refused } = board.guesses;
  function send() {
    board.failure.set(null);
    board.guesses.submit();
  }
  onSubmit(form, send);
  onEnterEndingComposition(input, send);
  input.addEventListener("input", () => draft.set(input.value));

  watch(signal, [draft, refused], () => {
    // Setting the value moves the caret to the end, which must not happen while the player types.
    if (input.value !== draft.value) input.value = draft.value;
    const isRefused = refused.value.some(({ text }) => text === draft.value);
    input.setAttribute("aria-invalid", String(isRefused));
  });
  watch(signal, [board.game, board.obstacle, language], () => {
    form.hidden = input.disabled = !board.takesGuesses;
    input.placeholder = words().say.prompt(board.options);
  });
  return form;
}

/**
 * Some IMEs swallow the Enter that ends a composition, and others pass it on as a second Enter.
 * The second Enter finds the input empty, so either way one guess is sent.
 * @type {(input: HTMLInputElement, send: () => void) => void}
 */
function onEnterEndingComposition(input, send) {
  let endedByEnter = false;
  input.addEventListener("keydown", ({ isComposing, key, code }) => {
    endedByEnter = isComposing && (key === "Enter" || code.endsWith("Enter"));
  });
  input.addEventListener("compositionend", () => {
    if (endedByEnter) send();
    endedByEnter = false;
  });
}
