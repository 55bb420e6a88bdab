// The next thing to read is on the screen.

import { expect, PHONE, test } from "../support/fixtures.js";
import { add } from "../support/helper-page.js";

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

const WHOLLY = { ratio: 1 };

async function scrollDown(page) {
  await page.evaluate(() => scrollTo(0, 200));
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
}
const expectTop = (page) => expect.poll(() => page.evaluate(() => scrollY)).toBe(0);

test("a new game and a new screen start at their top", async ({ page, game }) => {
  await game.open();
  await game.play("134", "280");
  await expect(page.locator(".judgement")).toHaveCount(2);
  await scrollDown(page);
  await game.button("Play again").tap();
  await expectTop(page);
  await expect(page.locator(".scoreboard")).toBeInViewport(WHOLLY);

  for (const [hash, shown] of [
    ["#helper", "#candidates"],
    ["#daily", ".keypad"],
    ["#game=", ".legend"],
  ]) {
    await scrollDown(page);
    await page.evaluate((hash) => (location.hash = hash), hash);
    await expect(page.locator(shown)).toBeAttached();
    await expectTop(page);
  }
});

test("the helper's advice follows each entry into view, with the form", async ({ page }) => {
  await page.goto("/#helper");
  for (const guess of ["134", "567", "345", "671", "713"]) {
    await add(page, guess, 0, 0);
    await expect(page.getByRole("button", { name: "Use it" })).toBeInViewport(WHOLLY);
    for (const part of ["#helper-code", "#helper-guess"])
      await expect(page.locator(part)).toBeInViewport(WHOLLY);
  }
});

for (const [kind, options, next] of [
  ["duel", { mode: "duel" }, "Game review"],
  ["race", { start: "now" }, "Standings"],
]) {
  test(`the end of a ${kind} shows what comes below it`, async ({ page, game, post }) => {
    const { code } = await post("/rooms", options);
    const rival = await post(`/rooms/${code}/players`, { name: "Jun" });
    await game.join(`/#room=${code}`, "Mina");
    await game.onField();
    await post(`/games/${rival.id}/guesses`, { guess: "134" });
    await game.play("280");
    await expect(game.outcome).toBeVisible();
    await expect(page.getByRole("heading", { name: next })).toBeInViewport(WHOLLY);
  });
}
