import { expect, holdBack, PHONE, refuseWith, test } from "../support/fixtures.js";
import { add } from "../support/helper-page.js";
import { outOfView } from "../support/looks.js";

test("a hint waits for a guess that is on its way", async ({ page, game }) => {
  await game.open();
  const release = await holdBack(page, "**/guesses");
  await game.enter("134");
  await game.button("Hint").click();
  await expect(game.progress).toHaveText("Asking the coach…");
  release();
  await expect(page.locator(".hint")).toContainText("1, 3 and 4 are out");
  expect((await game.onServer()).hints_used).toBe(1);
});

test("an error goes once its input is corrected", async ({ page, game }) => {
  await game.open();
  await game.enter("112");
  await expect(game.notice).toContainText("only once");
  await game.input.fill("123");
  await expect(game.notice).toBeEmpty();

  await game.button("Options").click();
  const error = page.getByRole("dialog").locator(".problem");
  await page.getByLabel("Attempt limit").fill("0");
  await page.keyboard.press("Enter");
  await expect(error).toContainText("whole number");
  await page.getByLabel("Attempt limit").fill("5");
  await expect(error).toBeEmpty();
});

test("the helper heeds its limit, and tries again when the network returns", async ({
  page,
  context,
}) => {
  await page.goto("/#helper");
  await page.getByText("Options").click();
  await page.getByLabel("Attempt limit").fill("2");
  await page.keyboard.press("Enter");
  await add(page, "134", 0, 0);
  await add(page, "567", 0, 0);
  await page.route("**/solver", (route) => route.abort());
  await add(page, "280", 0, 3);
  await expect(page.locator("#helper-error")).toContainText("cannot be reached");
  await page.unrouteAll();
  await context.setOffline(true);
  await context.setOffline(false);
  await expect(page.locator("#helper-quality")).toHaveText("You are out of attempts");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an error does not slice the hint", async ({ page, game }) => {
    await game.open();
    await game.button("Hint").tap();
    await expect(page.locator(".hint")).toBeVisible();
    await game.enter("112");
    await expect(game.notice).toContainText("only once");
    for (const height of [640, 664, 700, 740, 800]) {
      await page.setViewportSize({ width: 390, height });
      expect(await outOfView(page, ["#notice", ".hint"]), `at ${height}`).toEqual([]);
    }
  });

  test("the review has room for 100,000", async ({ page, game, prepareGame }) => {
    await game.open(await prepareGame({ length: 5, repeats: true, secret: "11111" }, ["11111"]));
    const count = page.locator(".bar b").first();
    await expect(count).toHaveText("100,000");
    expect(await count.evaluate((figure) => figure.scrollWidth - figure.clientWidth)).toBe(0);
  });
});

test("a code that could not be looked up is not called wrong", async ({ page, game }) => {
  await page.route("**/leagues/*", refuseWith(500, "internal"));
  await page.goto("/#room=7KQ2MX9D4B");
  await expect(game.button("Try again")).toBeVisible();
});

test("the masthead marks the mode that is open, also after a reload", async ({ page, game }) => {
  await game.open();
  for (const mode of ["Daily", "Riddle", "Duel", "League"]) {
    await game.follow(mode);
    await page.reload();
    await expect(page.locator(".masthead [aria-current]")).toHaveText(mode);
  }
});
