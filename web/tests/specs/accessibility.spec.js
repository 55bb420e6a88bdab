import { expect, PHONE, test } from "../support/fixtures.js";
import { audit } from "../support/looks.js";

for (const [name, options] of Object.entries({
  "a light desktop in English": { colorScheme: "light" },
  "a dark desktop in Korean": { colorScheme: "dark", locale: "ko-KR" },
  "a light phone in Korean": { ...PHONE, colorScheme: "light", locale: "ko-KR" },
  "a dark phone in English": { ...PHONE, colorScheme: "dark" },
})) {
  test.describe(name, () => {
    test.use(options);

    test("every state passes axe and fits the screen", async ({ page, game, prepareGame }) => {
      test.slow();
      const press = (id) => page.locator(id).click();
      const shown = (selector) => expect(page.locator(selector).first()).toBeVisible();

      await game.open();
      await audit(page, "a new game");
      await game.play("134", "143", "238");
      for (const digit of [1, 2, 2]) await page.locator(".notes [data-mark]").nth(digit).click();
      await press("[data-text=hint]");
      await shown(".hint");
      await game.enter("11");
      await shown("#notice:not(:empty)");
      await audit(page, "a game with notes, a hint and a refusal");
      await press("[data-text=giveUp]");
      await audit(page, "the question before giving up");
      await press("[data-text=keepPlaying]");
      await page.keyboard.press("ControlOrMeta+a");
      await game.play("280");
      await shown(".judgement");
      await audit(page, "a win with its review");

      await press("button[data-text=options]");
      await audit(page, "the options");
      await press("[open] [data-text=close]");

      await press("#other-view");
      await shown("#candidates li");
      await audit(page, "the helper");
      await page.locator("#helper-ball").selectOption("3B");
      await page.locator("#helper-strike").selectOption("3S");
      await game.enter("123");
      await shown(".faulty");
      await audit(page, "a contradiction");

      const widest = { length: 5, zero: "not_first", repeats: true, max_attempts: 10_000 };
      await game.open(await prepareGame({ ...widest, secret: "12345" }, Array(12).fill("67890")));
      await audit(page, "the widest rules");
      await page.goto("/#game=gone");
      await shown("#outcome");
      await audit(page, "an expired game");
    });
  });
}

test("results are announced", async ({ page, game, prepareGame }) => {
  const announcer = page.locator("#announcer[role=status]");
  await game.open(await prepareGame({ max_attempts: 3 }));
  await game.play("238");
  await expect(announcer).toHaveText("Attempt 1: 2 3 8. 1 ball, 1 strike. 2 attempts left");
  await game.play("280");
  await expect(announcer).toContainText("You got it in 2 attempts");
  await expect(game.outcome).toHaveAccessibleName(/You got it in 2 attempts/);
});

test("the keyboard alone reaches notes, hints, giving up and a new game", async ({
  page,
  game,
}) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await game.open();
  await press("Shift+Tab", "Space");
  await expect(game.button("9: not in the secret")).toBeVisible();
  await press("Tab", "Tab", "Tab", "Enter");
  await expect(page.locator(".hint")).toBeVisible();
  await press("Tab", "Enter", "Tab", "Enter");
  await expect(game.outcome).toBeFocused();
  await press("Tab", "Enter");
  await game.play("238");
});
