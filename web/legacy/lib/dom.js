// Elements are built from nodes, never from markup, so whatever a player types stays text.

/** @import { Observable } from "./observable.js" */
import { mountEach } from "./observable.js";

/** @typedef {Record<string, string | number>} Attributes */

/**
 * The element that `selector` names, checked to be a `type`.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`${selector} is not a ${type.name}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {...Node} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A place whose content is built anew for each value of `source`. It has no box of its own.
 * @template T
 * @param {AbortSignal} signal
 * @param {Observable<T>} source
 * @param {(value: T, signal: AbortSignal) => Node[]} build
 */
export function slot(signal, source, build) {
  const element = html("div", { class: "slot" });
  mountEach(signal, source, (value, signal) => element.replaceChildren(...build(value, signal)));
  return element;
}

/**
 * Leaves equal text alone, since a screen reader repeats a live region that is rewritten.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const drawnText = new WeakMap();

/**
 * Replaces an element's content only if the new content reads differently, so that news which
 * changes nothing here takes no button from under a finger or the focus.
 * @param {HTMLElement} element takes the focus if that was in the old content
 * @param {...(Node | string)} content
 */
export function redraw(element, ...content) {
  const text = content.map((part) => (part instanceof Node ? part.textContent : part)).join("\n");
  if (drawnText.get(element) === text) return;
  drawnText.set(element, text);
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...content);
  if (hadFocus) element.focus({ preventScroll: true });
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} handler
 */
export function onSubmit(form, handler) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handler();
  });
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
