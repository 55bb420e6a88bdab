// Every screen can be read and tapped with text at 200%, and on the narrowest phone.

import { chromium } from "@playwright/test";
import { expect, PHONE, test } from "../support/fixtures.js";
import { GamePage } from "../support/game-page.js";
import { add } from "../support/helper-page.js";
import { chromiumOptions } from "../support/programs.js";

/** Runs in the page. Lists the text that is cut off or runs into other text, and tiny checkboxes. */
function unreadableParts() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const width = document.documentElement.clientWidth;
  const faults = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, parent] = [texts.currentNode.data.trim(), texts.currentNode.parentElement];
    // The innings scroll sideways on purpose, and the log scrolls under its heading.
    const isExempt = parent.closest(".unseen, .innings td, .innings [scope=col], select");
    if (!text || isExempt || !parent.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    const box = (
      parent.closest("button, bdi, p:not(.board-attempts), li, h1, h2, nav, div, section") ?? root
    ).getBoundingClientRect();
    for (const line of range.getClientRects()) {
      if (line.right > Math.min(width, box.right) + 1 || line.left < box.left - 1)
        faults.push(`cut off: ${text}`);
      if (!parent.closest(".log-scroller")) lines.push({ text, line });
    }
  }
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
  for (const [index, { text, line }] of lines.entries())
    for (const other of lines.slice(0, index))
      if (overlap(line, other.line)) faults.push(`${text} runs into ${other.text}`);
  const leastSize = 0.8 * parseFloat(getComputedStyle(document.documentElement).fontSize);
  for (const box of root.querySelectorAll("[type=checkbox], [type=radio]"))
    if (box.checkVisibility() && box.offsetWidth < leastSize) faults.push("a shrunken checkbox");
  return faults;
}

for (const [name, width, fontSize, locale] of [
  ["text at 200%", 360, 32, "en-US"],
  ["Korean text at 200%", 360, 32, "ko-KR"],
  ["text at 200% on a desktop", 1280, 32, "en-US"],
  ["a width of 320 px", 320, 16, "en-US"],
]) {
  test(`nothing is cut off with ${name}`, async ({ server, post }) => {
    test.slow();
    // This is the browser's own setting, which media queries follow too.
    const options = chromiumOptions();
    options.args.push(`--blink-settings=defaultFontSize=${fontSize}`);
    const browser = await chromium.launch(options);
    try {
      const viewport = { width, height: 640 };
      const page = await browser.newPage({ ...PHONE, viewport, locale, baseURL: server.url });
      await visitEveryScreen(new GamePage(page), post);
      await expect(page.locator("html")).toHaveCSS("font-size", `${fontSize}px`);
    } finally {
      await browser.close();
    }
  });
}

async function visitEveryScreen(game, post) {
  const { page } = game;
  const press = (label) => page.locator(`button[data-text=${label}]`).press("Space");
  async function check(state, selector) {
    await expect(page.locator(selector).first()).toBeVisible();
    expect.soft(await page.evaluate(unreadableParts), state).toEqual([]);
  }

  const { id } = await post("/games", { hard: true, zero: "not_first", max_attempts: 12 });
  await game.open(`/#game=${id}`);
  await game.play("134");
  await press("hint");
  await check("a game", ".hint");
  await press("options");
  await check("the options", "dialog");
  await press("close");
  await game.play("280");
  await check("a review", ".judgement");

  await page.goto("/#new=computer");
  await page.locator("summary").click();
  await check("a form", "[type=checkbox]");
  await press("play");
  await expect(page.locator(".in-room #guess")).toBeFocused();
  await press("giveUp");
  await press("reallyGiveUp");
  await check("a duel's end", "#outcome");

  const race = await post("/rooms", { start: "now", time_limit: 600 });
  await post(`/rooms/${race.code}/players`, { name: "Jun" });
  await page.goto(`/#room=${race.code}`);
  await page.locator("[autocomplete=nickname]").fill("Mina");
  await check("a room's door", ".standings li");
  await press("join");
  await check("a race", ".leaders li");

  const league = await post("/leagues", { name: "Office" });
  await page.goto(`/#league=${league.code}`);
  await press("join");
  await check("a league", ".league-rows li");
  const series = await post("/leagues", { name: "Class", kind: "series", rank_by: "skill" });
  await page.goto(`/#league=${series.code}`);
  await press("join");
  await check("a series", ".league-rows .skill");
  await page.goto("/#daily");
  await check("the daily puzzle", "[data-status=playing]");
  await page.goto("/#me");
  await check("the profile", ".versus");
  await game.open("/#game=");
  await game.play("134", "137", "280");
  await expect(game.outcome).toBeVisible();
  await page.goto("/#history");
  await check("the history", "summary");
  await page.goto("/#progress");
  await expect(page.locator(".latest-reviews .numbers")).toBeVisible();
  await check("progress", ".par");
  await page.goto(`/#puzzle=${new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10)}`);
  await check("a past puzzle", "[data-text=practise]");
  await page.goto("/#helper");
  await add(page, "134", 0, 0);
  await check("the helper", "#candidates li");

  await page.goto("/#riddle");
  await press("showStep");
  await check("a riddle", ".steps li");
  await page.goto("/#new=riddle");
  await press("tryTheLock");
  await check("a typed riddle", ".verdict");
  await page.goto("/#worksheet");
  await press("makeWorksheet");
  await check("a worksheet", ".sheet");

  await page.goto("/docs");
  await page.locator(".opblock-summary-control").first().click();
  await expect(page.locator(".responses-table")).toBeVisible();
  const spill = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(spill), "/docs").toBe(0);
}
