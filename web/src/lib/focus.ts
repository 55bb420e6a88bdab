// Keeps the focus where the player types, so that a game needs nothing but digits and Enter.
// A screen marks that place with `data-home`.

import { useLayoutEffect } from "preact/hooks";
import { isByPointer } from "./double-press";

/** The attributes of a heading or a line that is home because its screen has no field. */
export const HOME = { tabIndex: -1, "data-home": true };

export const homeIf = (isHome: boolean): Partial<typeof HOME> => (isHome ? HOME : { tabIndex: -1 });

let lastFocused: EventTarget | null = null;

export function keepFocus(): void {
  document.addEventListener("focusin", ({ target }) => (lastFocused = target));
  new MutationObserver(rescueFocus).observe(document.body, { childList: true, subtree: true });
  // Someone who pressed a button by keyboard may press it again, and must not send a guess instead.
  document.addEventListener("click", (click) => {
    const onButton = click.target instanceof Element && click.target.closest("button");
    // On a phone, the focus in an ordinary input would bring up the keyboard over the page.
    if (onButton && isByPointer(click))
      focusFirst(isTouchScreen() ? "[data-home][inputmode=none]" : "input[data-home]");
  });
  document.addEventListener("keydown", ({ target, key, ctrlKey, metaKey, altKey }) => {
    const inField = target instanceof Element && target.matches("input, select, textarea");
    if (/^\p{Nd}$/u.test(key) && !inField && !ctrlKey && !metaKey && !altKey) returnToInput();
  });
}

export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

export const goHome = (): void => focusFirst("[data-home]");

export const returnToInput = (): void => focusFirst("input[data-home]");

/** Goes home when the component appears, and again whenever `state` changes. */
export const useHome = (state?: unknown): void => useLayoutEffect(goHome, [state]);

/** For a view or a game that takes another's place: it is shown from its top, with the focus at home. */
export function useArrival(which?: unknown): void {
  useLayoutEffect(() => scrollTo(0, 0), [which]);
  useHome(which);
}

/** Goes home if what had the focus has been removed. */
function rescueFocus(): void {
  if (lastFocused instanceof Element && !lastFocused.isConnected) goHome();
}

function focusFirst(selector: string): void {
  if (document.querySelector("dialog[open]")) return;
  const homes = [...document.querySelectorAll<HTMLElement>(selector)];
  homes.find((home) => !home.closest("[hidden]"))?.focus({ preventScroll: true });
}
