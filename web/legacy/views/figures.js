/** @import { Label } from "../text/vocabulary.js" */
import { html, svg } from "../lib/dom.js";
import { worded } from "../text/elements.js";
import { words } from "../text/language.js";

/**
 * A bar for the wins in 1 attempt, in 2, and so on.
 * @param {number[]} histogram
 * @param {{ lastIsOpen?: boolean, own?: number }} marks whether the last bar holds all longer
 *   games, and the number of attempts whose bar stands out
 */
export function histogramBars(histogram, { lastIsOpen = false, own = 0 }) {
  const most = Math.max(1, ...histogram);
  return histogram.map((wins, index) => {
    const attempts = index + 1;
    const label = lastIsOpen && attempts === histogram.length ? `${attempts}+` : String(attempts);
    const height = (100 * wins) / most;
    const column = svg("rect", { y: `${100 - height}%`, width: "100%", height: `${height}%` });
    const name = words().say.histogramBar(label, wins);
    return html(
      "div",
      { role: "img", "aria-label": name, class: own && own !== attempts ? "others" : "" },
      html("b", {}, wins > 0 ? String(wins) : ""),
      svg("svg", {}, column),
      html("span", {}, label),
    );
  });
}

/** @type {(label: Label, value: string | number) => HTMLElement} */
export const figure = (label, value) =>
  html("div", {}, worded("dt", label), html("dd", {}, `${value}`));
