import {
  expect,
  holdBack,
  LONGER_THAN_A_DOUBLE_PRESS,
  refuseWith,
  stopTime,
  test,
} from "../support/fixtures.js";
import { add, entries } from "../support/helper-page.js";

const values = (fields) => fields.evaluateAll((all) => all.map(({ value }) => value));
const expectGuesses = (rows, guesses) =>
  expect.poll(() => values(rows.locator("input"))).toEqual(guesses);
const count = (page) => page.locator("#candidate-count");

test.beforeEach(async ({ page }) => {
  await page.goto("/#helper");
  await expect(page.locator("#helper-guess")).toBeFocused();
});

test("the helper narrows a game down to its secret", async ({ page, game }) => {
  await expect(count(page)).toHaveText("720 secrets left");
  await expect(page.locator("#helper-code")).toHaveAccessibleName("012");
  await expect(page.locator("#candidates li")).toHaveCount(100);
  await expect(page.getByText("Showing the first 100.")).toBeVisible();

  await add(page, "１３４", 0, 0);
  await expect(count(page)).toHaveText("210 secrets left");
  await add(page, "820", 2, 1);
  await expect(page.locator("#candidates li")).toHaveText(["028", "280", "802"]);
  await add(page, "281", 0, 2);
  await page.reload();
  await expect(page.locator("#helper-quality")).toHaveText("This is the only secret that fits.");
  await game.button("Use it").click();
  await expect(page.locator("#helper-guess")).toHaveValue("280");

  await game.button("Start over").click();
  await expect(count(page)).toHaveText("720 secrets left");
});

test("a solved game gets no advice", async ({ page, game }) => {
  await add(page, "134", 0, 0);
  await add(page, "280", 0, 3);
  await expect(page.locator("#helper-quality")).toHaveText("Solved in 2 attempts");
  await expect(page.locator("#helper-code")).toHaveAccessibleName("280");
  await expect(game.button("Use it")).toBeHidden();
  await expect(count(page)).toBeHidden();
});

test("each row that could be the slip is marked, and can be corrected", async ({ page }) => {
  await add(page, "134", 0, 0);
  await add(page, "567", 0, 0);
  await add(page, "341", 1, 0);
  await add(page, "928", 1, 1);
  await expect(page.locator("#helper-error")).toContainText("The slip is in guess 1 or 3.");
  await expectGuesses(page.locator(".faulty"), ["134", "341"]);

  await page.getByLabel("Balls of guess 3").selectOption("0B");
  await expect(count(page)).toHaveText("6 secrets left");
  await expect(page.locator(".faulty")).toHaveCount(0);
});

test("with two slips, the suspects of the first are marked", async ({ page }) => {
  for (const [guess, ball] of [
    ["567", 0],
    ["134", 0],
    ["341", 1],
    ["675", 1],
  ]) {
    await add(page, guess, ball, 0);
  }
  await expectGuesses(page.locator(".faulty"), ["134", "341"]);
});

test("an impossible score is pointed out, in Korean too", async ({ page, game }) => {
  await add(page, "123", 1, 2);
  await expect(page.locator("#helper-error")).toContainText("The slip is in guess 1.");
  await game.button("한국어").click();
  await expect(page.locator("#helper-error")).toContainText("1번째 시도가 잘못되었습니다");
  await expect(entries(page).getByText("확인 필요")).toBeVisible();
});

test("a bad guess is explained, and a row's guess can be edited", async ({ page, game }) => {
  await game.enter("1x2");
  await expect(page.locator("#helper-problem")).toHaveText("Use only the digits 0 to 9.");
  await add(page, "112", 0, 0);
  await expect(page.locator("#helper-error")).toHaveText("Attempt 1: Use each digit only once.");

  const guess = page.getByLabel("Digits of guess 1");
  await guess.fill("12");
  await guess.press("Enter");
  await expect(entries(page)).toContainText("Enter exactly 3 digits.");
  await guess.fill("0 1 2");
  await guess.press("Tab");
  await expect(page.getByLabel("Balls of guess 1")).toBeFocused();
  await expect(count(page)).toHaveText("210 secrets left");

  await page.locator("summary").first().click();
  await page.locator("details").getByLabel("Never").check();
  await expect(page.locator("#helper-error")).toHaveText("Attempt 1: This game has no 0.");
});

test("Enter records no score that nobody chose", async ({ page, game }) => {
  await add(page, "134", 0, 0);
  await game.enter("820");
  await expect(page.locator("#helper-problem")).toContainText("Choose the balls and the strikes");
  await expect(page.locator("#helper-ball")).toBeFocused();
  await expect(entries(page)).toHaveCount(1);
});

test("a slow solver gives a sign, and erases nothing", async ({ page }) => {
  const release = await holdBack(page, "**/solver");
  await add(page, "134", 0, 0);
  await add(page, "820", 2, 1);
  await page.keyboard.type("28");
  await expect(page.locator("#helper-quality")).toHaveText("Working it out…");
  release();
  await expect(count(page)).toHaveText("3 secrets left");
  await expect(page.locator("#helper-guess")).toHaveValue("28");
});

test("a double click removes one row, and removing can be undone", async ({ page, game }) => {
  await stopTime(page);
  for (const guess of ["134", "567", "345"]) await add(page, guess, 0, 0);
  await game.button("Remove guess 1").dblclick();
  await expectGuesses(entries(page), ["567", "345"]);
  await game.button("Undo").click();
  await game.button("Start over").dblclick();
  await expect(page.getByText("Removed 3 guesses.")).toBeVisible();
  await page.clock.runFor(LONGER_THAN_A_DOUBLE_PRESS);
  await game.press("Undo");
  await expectGuesses(entries(page), ["134", "567", "345"]);
  await expect(game.button("Start over")).toBeFocused();
});

test("the helper takes 100 entries and no more", async ({ page, game }) => {
  await page.evaluate(() => {
    const entries = Array(99).fill({ guess: "134", ball: 0, strike: 0 });
    localStorage.setItem("number-baseball.helper.v1", JSON.stringify({ entries }));
  });
  await page.reload();
  await add(page, "820", 2, 1);
  await expect(count(page)).toHaveText("3 secrets left");
  await game.enter("567");
  await expect(page.locator("#helper-problem")).toContainText("up to 100 guesses");
});

test("a busy solver can be asked again", async ({ page, game }) => {
  await page.route("**/solver", refuseWith(503, "solver_busy"));
  await page.reload();
  await expect(page.locator("#helper-error")).toContainText("The coach is busy");
  await page.unrouteAll();
  await game.button("Try again").click();
  await expect(count(page)).toHaveText("720 secrets left");
});
