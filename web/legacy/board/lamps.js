/** @import { Score } from "../api/types.js" */
import { html, times } from "../lib/dom.js";

/**
 * @param {"ball" | "strike" | "out"} kind
 * @param {number} lit
 * @param {number} [total]
 */
export const lamps = (kind, lit, total = lit) =>
  times(total, (index) => html("i", { class: index < lit ? `lamp ${kind}` : "lamp" }));

/**
 * One lamp for each digit. They only decorate a score, which is always written out beside them.
 * @param {Score} score
 * @param {number} length
 */
export function scoreLamps({ ball, strike }, length) {
  const lit = [...lamps("ball", ball), ...lamps("strike", strike, length - ball)];
  return html("span", { class: "lamps", "aria-hidden": "true" }, ...lit);
}
