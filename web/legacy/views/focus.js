// Keeps the focus where the player types, so that a game needs nothing but digits and Enter.
// A screen marks that place with `data-home`.

import { isByPointer } from "../lib/double-press.js";

/** @type {EventTarget | null} */
let lastFocused = null;

export function mountFocus() {
  document.addEventListener("focusin", ({ target }) => (lastFocused = target));
  // Someone who pressed a button by keyboard may press it again, and must not send a guess instead.
  document.addEventListener("click", (click) => {
    const onButton = click.target instanceof Element && click.target.closest("button");
    // On a phone, the focus in an ordinary input would bring up the keyboard over the page.
    if (onButton && isByPointer(click)) {
      focusFirst(isTouchScreen() ? "[data-home][inputmode=none]" : "input[data-home]");
    }
  });
  const afterDialog = () => {
    returnToInput();
    rescueFocus();
  };
  document.addEventListener("close", afterDialog, { capture: true });
  document.addEventListener("keydown", ({ target, key, ctrlKey, metaKey, altKey }) => {
    const inField = target instanceof Element && target.matches("input, select, textarea");
    if (/^\p{Nd}$/u.test(key) && !inField && !ctrlKey && !metaKey && !altKey) returnToInput();
  });
}

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

export const goHome = () => focusFirst("[data-home]");

/** Goes home if what had the focus has been hidden or removed. */
export function rescueFocus() {
  if (!(lastFocused instanceof Element)) return;
  if (!lastFocused.isConnected || lastFocused.closest("[hidden], dialog:not([open])")) goHome();
}

const returnToInput = () => focusFirst("input[data-home]");

/** @param {string} selector */
function focusFirst(selector) {
  if (document.querySelector("dialog[open]")) return;
  const shown = [...document.querySelectorAll(selector)].find((home) => !home.closest("[hidden]"));
  if (shown instanceof HTMLElement) shown.focus({ preventScroll: true });
}
