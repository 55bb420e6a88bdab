// Elements whose fixed text follows the language switch.

/** @import { Attributes } from "../lib/dom.js" */
/** @import { Label } from "./vocabulary.js" */
import { html } from "../lib/dom.js";
import { words } from "./language.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Label} label
 * @param {Attributes} [attributes]
 */
export const worded = (tag, label, attributes = {}) =>
  html(tag, { ...attributes, "data-text": label }, words().labels[label]);

/**
 * The attributes that name an element for a screen reader.
 * @param {Label} label
 */
export const named = (label) => ({ "data-label": label, "aria-label": words().labels[label] });

/**
 * The second half of a double click does not press it again.
 * @param {Label} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = worded("button", label, { type: "button", ...attributes });
  element.addEventListener("click", ({ detail: clicks }) => {
    if (clicks <= 1) action();
  });
  return element;
}
