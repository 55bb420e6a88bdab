import { expect } from "@playwright/test";
import axe from "axe-core";

export const SIZES = [
  [320, 568],
  [375, 553],
  [320, 454],
  [664, 340],
];

/** The selectors of which a match is missing, cut off, scrolled away or covered. */
export const outOfView = (page, selectors) =>
  page.evaluate((selectors) => {
    const isInView = (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [x, top + 2],
        [x, bottom - 2],
        [left + 2, y],
        [right - 2, y],
      ];
      return edges.every((point) => element.contains(document.elementFromPoint(...point)));
    };
    return selectors.filter((selector) => {
      const matches = [...document.querySelectorAll(selector)];
      return scrollY !== 0 || matches.length === 0 || !matches.every(isInView);
    });
  }, selectors);

/** Expects no axe violation, and nothing that makes the page or a dialog scroll sideways. */
export async function audit(page, state) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false });
    const tooWide = [
      ...document.querySelectorAll("html, dialog, .board:not(.innings), .card, .log-scroller"),
    ]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `too wide: ${box.id || box.className || box.tagName}`);
    const broken = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    return [...broken, ...tooWide];
  });
  expect(faults, state).toEqual([]);
}
