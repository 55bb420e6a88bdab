import { expect, refuseWith, test } from "../support/fixtures.js";
import { add } from "../support/helper-page.js";

test("a hint names the best guess and the secrets left, for one turn", async ({ page, game }) => {
  const hint = page.locator(".hint");
  await game.open();
  await game.askForBestGuess();
  await expect(hint).toContainText("012 720 secrets left");
  await expect(hint).toContainText("Proven best: 4.97");
  await game.button("한국어").click();
  await expect(hint).toContainText("남은 후보 720개");
  await game.button("입력하기").click();
  await page.keyboard.press("Enter");
  await expect(game.log).toHaveText(["1번째 시도: 012 - 2B0S"]);
  await expect(hint).toBeHidden();
});

test("a hint that is not proven says so", async ({ page, game, prepareGame }) => {
  await game.open(await prepareGame({ length: 5, secret: "96417" }));
  await game.askForBestGuess();
  await expect(page.locator(".hint")).toContainText("not proven to be the best");
});

test("under a limit, the hint and the review show the chance to win", async ({
  page,
  game,
  prepareGame,
}) => {
  await game.open(await prepareGame({ max_attempts: 3 }, ["134"]));
  await game.askForBestGuess();
  await expect(page.locator(".hint")).toContainText("Proven best. Chance to win: 4.3%.");
  await page.reload();
  await expect(page.locator(".hint")).toContainText("Chance to win: 4.3%.");
  await game.play("341");
  await game.play("280");
  await expect(page.locator(".judgement")).toHaveText([
    "★ Best Chance to win: 7.2%",
    "✕ Mistake Better: 025 (saves <0.01 guesses) Chance to win: 4.3% → 0.5%",
    "★ Best Chance to win: 0.5%",
  ]);
  await expect(page.locator(".skill-and-luck")).toHaveText(
    "The choices cost 4 points of winning chance. A kind secret added 97 points of winning chance.",
  );
});

test("the review charts the secrets left and names better guesses", async ({
  page,
  game,
  prepareGame,
}) => {
  await game.open(await prepareGame({}, ["134", "134"]));
  await game.play("280");
  const { turns } = await (await page.request.get(`/games/${game.id}/review`)).json();
  const rows = page.locator(".review-chart li");
  await expect(rows.locator(".bar")).toHaveText(["720", "210", "210", "1"]);
  await expect(rows.nth(1)).toContainText("Best");
  await expect(rows.nth(2)).toContainText(`Mistake Better: ${turns[1].best_guess} (saves 1.00`);
  await expect(page.locator(".skill-and-luck")).toHaveText(
    /^The choices cost 1\.0 guesses\. A kind secret saved 3\.0 guesses\.$/,
  );

  const [start, first, second, last] = await rows
    .locator("rect")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  expect([start > first, first === second, second > last]).toEqual([true, true, true]);

  await game.button("한국어").click();
  await expect(rows.nth(2)).toContainText("실수 더 좋은 수:");
});

test("the review shows the server's grades, and marks its estimates", async ({ page, game }) => {
  const turn = { guess: "13456", ball: 0, strike: 0, secrets_before: 720, secrets_after: 210 };
  const turns = [
    ["best", "012", 0],
    ["good", "012", 0.004],
    ["inaccuracy", "012", 0.9],
    ["mistake", "012", 0],
    ["best", "012", null],
    ["inaccuracy", "012", null],
    [null, null, null],
  ].map(([grade, best_guess, extra_guesses], at) => ({
    ...turn,
    attempt: at + 1,
    grade,
    best_guess,
    extra_guesses,
    proven: extra_guesses !== null,
  }));
  const summary = { extra_guesses: 0.01, luck: -1.26, proven: false };
  await page.route("**/review", (route) => route.fulfill({ json: { turns, summary } }));
  await page.setViewportSize({ width: 320, height: 640 });
  await game.open();
  await game.play("280");
  await expect(page.locator(".judgement")).toHaveText([
    "★ Best",
    "○ Good Better: 012 (saves <0.01 guesses)",
    "△ Inaccuracy Better: 012 (saves 0.90 guesses)",
    "✕ Mistake Better: 012",
    "★ Best (estimate)",
    "△ Inaccuracy (estimate) Coach’s pick: 012",
    "? Not graded",
  ]);
  await expect(page.locator(".skill-and-luck")).toHaveText(
    "The choices cost next to nothing. An unkind secret cost 1.3 guesses (estimate).",
  );
  const spill = (chart) => chart.scrollWidth - chart.clientWidth;
  expect(await page.locator(".review-chart").evaluate(spill)).toBe(0);
});

test("a busy coach says so, and the review can be asked for again", async ({ page, game }) => {
  await page.route(/\/(hints|review)$/, refuseWith(503, "solver_busy"));
  await game.open();
  await game.button("Hint").click();
  await expect(game.notice).toContainText("The coach is busy");
  await game.play("280");
  await expect(page.locator(".review [role=status]")).toContainText("The coach is busy");
  await page.unrouteAll();
  await game.button("Try again").click();
  await expect(page.locator(".review-chart .played")).toHaveText(["1. 280 0B3S"]);
});

test("the helper plays for a limit, keeps it, and says when it is used up", async ({
  page,
  game,
}) => {
  const quality = page.locator("#helper-quality");
  const limit = page.getByLabel("Attempt limit");
  await page.goto("/#helper");
  await page.locator(".helper summary").first().click();
  await limit.fill("0");
  await limit.press("Enter");
  await expect(page.getByText("a whole number from 1 to 10,000")).toBeVisible();
  await limit.fill("2");
  await limit.press("Enter");
  await expect(quality).toHaveText("Proven best. Chance to win: 1.3%.");

  await add(page, "134", 0, 0);
  await page.reload();
  await expect(page.locator(".helper summary").first()).toContainText("3 digits · 2 attempts");
  await expect(quality).toHaveText("Proven best. Chance to win: 0.5%.");
  await add(page, "820", 2, 1);
  await expect(quality).toHaveText("You are out of attempts");
  await expect(page.locator("#candidates li")).toHaveText(["028", "280", "802"]);
  await expect(game.button("Use it")).toBeHidden();
});
