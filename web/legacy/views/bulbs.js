import { svg, times } from "../lib/dom.js";

const COLUMNS = 5;
const ROWS = 7;

/**
 * Each number is a row of five bulbs in binary: 0x11 lights the two outer ones.
 * @type {Record<string, number[]>}
 */
const GLYPHS = {
  0: [0x0e, 0x11, 0x11, 0x11, 0x11, 0x11, 0x0e],
  1: [0x04, 0x0c, 0x04, 0x04, 0x04, 0x04, 0x0e],
  2: [0x0e, 0x11, 0x01, 0x02, 0x04, 0x08, 0x1f],
  3: [0x0e, 0x11, 0x01, 0x06, 0x01, 0x11, 0x0e],
  4: [0x02, 0x06, 0x0a, 0x12, 0x1f, 0x02, 0x02],
  5: [0x1f, 0x10, 0x1e, 0x01, 0x01, 0x11, 0x0e],
  6: [0x06, 0x08, 0x10, 0x1e, 0x11, 0x11, 0x0e],
  7: [0x1f, 0x01, 0x02, 0x04, 0x08, 0x08, 0x08],
  8: [0x0e, 0x11, 0x11, 0x0e, 0x11, 0x11, 0x0e],
  9: [0x0e, 0x11, 0x11, 0x0f, 0x01, 0x02, 0x0c],
  "?": [0x0e, 0x11, 0x01, 0x02, 0x04, 0x00, 0x04],
};

/**
 * Shows a code in scoreboard bulbs, drawn here so that no font need be downloaded.
 * @param {HTMLElement} panel an element with the role `img`
 * @param {string} code
 */
export function showInBulbs(panel, code) {
  if (panel.getAttribute("aria-label") === code) return;
  panel.setAttribute("aria-label", code);
  panel.replaceChildren(...Array.from(code, glyph));
}

/** @param {string} character */
function glyph(character) {
  const bulbs = times(COLUMNS * ROWS, (index) => {
    const [row, column] = [Math.floor(index / COLUMNS), index % COLUMNS];
    const lit = ((GLYPHS[character]?.[row] ?? 0) >> (COLUMNS - 1 - column)) & 1;
    return svg("circle", { cx: column + 1, cy: row + 1, r: 0.42, class: lit ? "lit" : "" });
  });
  return svg("svg", { viewBox: `0 0 ${COLUMNS + 1} ${ROWS + 1}`, "aria-hidden": "true" }, ...bulbs);
}
