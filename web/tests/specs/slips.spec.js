// Time stands still in these tests, so two presses are a double press however busy the machine is.

import {
  expect,
  holdBack,
  LONGER_THAN_A_DOUBLE_PRESS,
  PHONE,
  stopTime,
  test,
} from "../support/fixtures.js";

test.beforeEach(async ({ page, game }) => {
  await stopTime(page);
  await game.open();
});

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("giving up asks first, also after a double click or a double Enter", async ({
  page,
  game,
}) => {
  await game.button("Give up").dblclick();
  await game.button("Keep playing").click();
  await game.button("Give up").focus();
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await expect(game.button("Keep playing")).toBeFocused();
  await page.keyboard.press("Escape");
  await game.play("238");
  expect((await game.onServer()).status).toBe("playing");
});

test("a double click on New game starts one game", async ({ page, game }) => {
  let started = 0;
  await page.route("**/games", (route) => route.continue().then(() => started++));
  await game.button("New game").dblclick({ delay: 100 });
  await game.play("238");
  expect(started).toBe(1);
});

test("Enter twice on a digit note marks it twice, and sends nothing", async ({ page, game }) => {
  await page.keyboard.type("134");
  await game.button("7: not marked").focus();
  await page.keyboard.press("Enter");
  await page.clock.runFor(LONGER_THAN_A_DOUBLE_PRESS);
  await page.keyboard.press("Enter");
  await expect(game.button("7: in the secret")).toBeFocused();
  await expect(game.input).toHaveValue("134");
});

test("a second Enter that the first has moved into the input sends nothing", async ({
  page,
  game,
}) => {
  await game.askForBestGuess();
  await game.button("Use it").focus();
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await expect(game.input).toHaveValue("012");
  await page.clock.runFor(LONGER_THAN_A_DOUBLE_PRESS);
  await page.keyboard.press("Enter");
  await expect(game.log).toHaveCount(1);
});

test("a repeated guess uses an attempt only after a warning", async ({ page, game }) => {
  await game.play("134");
  await game.enter("１３４");
  await page.keyboard.press("Enter");
  await expect(game.notice).toContainText("134: You have tried this already.");
  await expect(game.input).toHaveValue("１３４");
  await page.clock.runFor(LONGER_THAN_A_DOUBLE_PRESS);
  await page.keyboard.press("Enter");
  await expect(game.log).toHaveCount(2);
  await game.enter("134");
  await expect(game.notice).toContainText("You have tried this already.");
});

test("a guess repeated while the game is loading is warned of too", async ({ page, game }) => {
  await game.play("134");
  const release = await holdBack(page, `**/games/${game.id}`);
  await page.reload();
  await expect(game.input).toBeFocused();
  await game.enter("134");
  release();
  await expect(game.notice).toContainText("134: You have tried this already.");
  expect(await game.guessesOnServer()).toEqual(["134"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on a dialog's button presses nothing underneath", async ({ page, game }) => {
    await page.evaluate(() => {
      window.pressed = [];
      document.addEventListener("click", ({ target }) => window.pressed.push(target.textContent));
    });
    await game.button("Options").tap();
    const spot = await centreOf(game.button("Start game"));
    await page.touchscreen.tap(...spot);
    await expect(page.getByRole("dialog")).toBeHidden();
    await page.touchscreen.tap(...spot);
    expect(await page.evaluate(() => window.pressed)).toEqual(["Options", "Start game"]);
    await expect(game.input).toHaveValue("");
  });

  test("quick taps on the same key and on its neighbour all count", async ({ page, game }) => {
    const { x, y, width } = await game.button("1").boundingBox();
    for (const offset of [-2, -2, 8]) await page.touchscreen.tap(x + width + offset, y + 20);
    await expect(game.input).toHaveValue("112");
  });
});
