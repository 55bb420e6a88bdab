import { find } from "../lib/dom.js";

/**
 * Has a screen reader say something that the page shows in another way.
 * @param {string} text
 */
export function announce(text) {
  find("#announcer", HTMLElement).textContent = text;
}
