import {
  expect,
  holdBack,
  LONGER_THAN_A_DOUBLE_PRESS,
  PHONE,
  stopTime,
  test,
} from "../support/fixtures.js";

test("a bad guess is explained, kept and not counted", async ({ game, prepareGame }) => {
  await game.open(await prepareGame({ zero: "not_first" }));
  for (const [text, explanation] of [
    ["12", "Enter exactly 3 digits."],
    ["<b>1</b>", "Use only the digits 0 to 9."],
    ["112", "Use each digit only once."],
    ["012", "The first digit cannot be 0 in this game."],
  ]) {
    await game.enter(text);
    await expect(game.notice).toHaveText(`${text}: ${explanation}`);
    await expect(game.input).toHaveValue(text);
    await game.button("Clear").click();
  }
  await game.play("238");
  await expect(game.log).toHaveText(["Attempt 1: 238 - 1B1S"]);
  await expect(game.notice).toBeEmpty();
});

test("a refused guess can be corrected", async ({ page, game }) => {
  await game.open();
  const release = await holdBack(page, "**/guesses");
  for (const key of ["1", "2", "Guess", "3"]) await game.button(key).click();
  await expect(game.input).toHaveValue("123");
  release();

  await page.keyboard.press("Backspace");
  await game.enter("2");
  await expect(game.notice).toHaveText("122: Use each digit only once.");
  await expect(game.input).toHaveAttribute("aria-invalid", "true");
  for (const key of ["Delete a digit", "4", "Guess"]) await game.button(key).click();
  await expect(game.log.locator(".code")).toHaveText(["124"]);
});

test("a guess typed before the game has loaded waits for it", async ({ page, game }) => {
  const release = await holdBack(page, "**/games");
  await page.goto("/");
  await expect(game.input).toBeFocused();
  await game.enter("238");
  release();
  await expect(game.log).toHaveText(["Attempt 1: 238 - 1B1S"]);
});

test("guesses typed faster than the replies are all played, in order", async ({ page, game }) => {
  await game.open();
  const release = await holdBack(page, "**/guesses");
  for (const guess of ["134", "567", "238"]) await game.enter(guess);
  await page.keyboard.type("82");
  release();
  await expect(game.log.locator(".code")).toHaveText(["134", "567", "238"]);
  await expect(game.input).toHaveValue("82");
});

test("a double Enter sends one guess", async ({ page, game }) => {
  await game.open();
  const release = await holdBack(page, "**/guesses");
  await game.enter("134");
  await page.keyboard.press("Enter");
  release();
  await expect(game.log).toHaveCount(1);
  await page.keyboard.press("Enter");
  await game.play("238");
  expect(await game.guessesOnServer()).toEqual(["134", "238"]);
});

test("a second Enter after the winning guess leaves the win up", async ({ page, game }) => {
  await game.open();
  await game.play("280");
  await page.keyboard.press("Enter");
  await expect(game.outcome).toBeFocused();
  await expect(game.outcome).toContainText("You got it in 1 attempt");
});

for (const passesEnterOn of [true, false]) {
  const kind = passesEnterOn ? "passes it on" : "swallows it";
  test(`Enter sends one guess through an IME that ${kind}`, async ({ page, context, game }) => {
    await game.open();
    const release = await holdBack(page, "**/guesses");
    const ime = await context.newCDPSession(page);
    const text = "１３４";
    await ime.send("Input.imeSetComposition", { text, selectionStart: 3, selectionEnd: 3 });
    const enter = { type: "rawKeyDown", key: "Process", code: "Enter", windowsVirtualKeyCode: 229 };
    await ime.send("Input.dispatchKeyEvent", enter);
    await ime.send("Input.insertText", { text });
    if (passesEnterOn) await page.keyboard.press("Enter");
    release();
    await expect(game.log).toHaveCount(1);
    await game.play("238");
    expect(await game.guessesOnServer()).toEqual(["134", "238"]);
  });
}

test("the focus returns to the input after every button", async ({ page, game }) => {
  await stopTime(page);
  await game.open();
  for (const buttons of [
    ["Guess"],
    ["7"],
    ["Clear"],
    ["3: not marked"],
    ["Hint", "Hint", "Use it"],
    ["Options", "Close"],
    ["Options", "Start game"],
    ["New game"],
    ["Give up", "Keep playing"],
    ["Give up", "Yes, give up", "Play again"],
    ["한국어"],
  ]) {
    await game.loaded();
    for (const name of buttons) {
      await game.button(name).click();
      await page.clock.runFor(LONGER_THAN_A_DOUBLE_PRESS);
    }
    await expect(game.input, buttons.join(", ")).toBeFocused();
  }
  await page.getByRole("heading", { level: 1 }).click();
  await game.play("238");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the keypad plays, and a double tap sends one guess", async ({ page, game }) => {
    await game.open();
    await expect(game.input).toHaveAttribute("inputmode", "none");
    await expect(game.button("5")).toHaveCSS("touch-action", "manipulation");
    for (const key of ["9", "Clear", "1", "3", "5", "Delete a digit", "4"]) {
      await game.button(key).tap();
    }
    const release = await holdBack(page, "**/guesses");
    await game.button("Guess").tap();
    await game.button("Guess").tap();
    release();
    await expect(game.log).toHaveCount(1);
    for (const key of ["2", "8", "0", "Guess"]) await game.button(key).tap();
    await expect(game.outcome).toContainText("You got it in 2 attempts");
    expect(await game.guessesOnServer()).toEqual(["134", "280"]);
  });
});
