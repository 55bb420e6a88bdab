import { expect, PHONE, test } from "../support/fixtures.js";
import { add } from "../support/helper-page.js";
import { audit } from "../support/looks.js";

test.use(PHONE);

test("a hint first says what is known and marks its rows, and then gives the guess", async ({
  page,
  game,
  prepareGame,
}) => {
  const hint = page.locator(".hint");
  await game.open(await prepareGame({}, ["238", "456"]));
  await game.press("Hint");
  await expect(hint.locator(".proof p")).toHaveText(
    "Guess 2 scored nothing, so 4, 5 and 6 are out.",
  );
  await expect(page.locator(".log .proves .code")).toHaveText(["456"]);
  await expect(hint.locator(".code")).toBeHidden();
  expect((await game.onServer()).hints_used).toBe(1);
  await audit(page, "the first half of a hint");

  await game.reload();
  await game.press("한국어");
  await expect(hint).toContainText("2번째 시도는 아웃입니다. 그래서 4, 5, 6은 정답에 없습니다.");
  await game.press("힌트");
  await expect(hint).toContainText("남은 후보 24개");
  await game.press("힌트");
  await expect(game.button("왜?")).toBeVisible();
  expect((await game.onServer()).hints_used).toBe(1);

  await game.input.focus();
  await game.play("789");
  await expect(hint).toBeHidden();
  await expect(page.locator(".log .proves")).toHaveCount(0);
});

test("a hint before anything is proven says so", async ({ page, game, prepareGame }) => {
  await game.open(await prepareGame({}, ["238"]));
  await game.press("Hint");
  await expect(page.locator(".hint")).toContainText("prove nothing about any one digit yet");
  await expect(game.button("Why?")).toHaveCount(0);
});

test("a hint marks the rows behind what it says, and no others", async ({
  page,
  game,
  prepareGame,
}) => {
  await game.open(await prepareGame({ secret: "042" }, ["738", "614", "780"]));
  await game.press("Hint");
  await expect(page.locator(".proof p")).toHaveText(
    "The marked rows show that 3, 7 and 8 are out; and 0 is in the secret.",
  );
  await expect(page.locator(".log .proves .code")).toHaveText(["738", "780"]);
});

test("longer reasoning is summed up, and Why? tells each step", async ({
  page,
  game,
  prepareGame,
}) => {
  await game.open(await prepareGame({ secret: "956" }, ["182", "789", "560"]));
  await game.press("Hint");
  await expect(page.locator(".proof p")).toHaveText(
    "The marked rows show that 1, 2, 3, 4 and 8 are out.",
  );
  await game.reload();
  await game.press("Why?");
  await expect(page.locator("dialog .steps li")).toHaveText([
    "Guess 1 scored nothing, so 1, 2 and 8 are out.",
    "Guess 3 (560) scored 2 balls and no strikes, so 5 is not first, 6 is not second, and 0 is not third.",
    "Guess 2 (789) scored 1 ball and no strikes, so 7 is not first, and 9 is not third.",
    "Look at guesses 2 (789) and 3 (560) together. Suppose that 3 is in the secret. Then guess 3 shows that 7, 8 and 9 are out. But then guess 2 does not fit. So 3 is out. These guesses also show that 4 is out.",
  ]);
  await audit(page, "the steps of a hint");
});

test("the review says after each turn what was known by then", async ({
  page,
  game,
  prepareGame,
}) => {
  await game.open(await prepareGame({}, ["238", "134", "134", "820", "028", "280"]));
  const afterTwo =
    "Known by now: 1, 3 and 4 are out; 2 and 8 are in the secret; 8 is not first; 0, 5, 6, 7 and 9 are not second; and 2 is not third.";
  await expect(page.locator(".review-chart .known")).toHaveText([
    "The scores prove nothing about any one digit yet.",
    afterTwo,
    afterTwo,
    "Known by now: 0, 2 and 8 are in the secret; 8 is not first; 0 is not second; and 2 is not third.",
    "Known by now: 2 is first, 8 is second, and 0 is third.",
  ]);
  await audit(page, "a review");
});

test("the helper says what its entries prove, and why", async ({ page }) => {
  const proof = page.locator("#helper-proof");
  await page.goto("/#helper");
  await add(page, "738", 0, 0);
  await add(page, "780", 1, 0);
  await expect(proof).toContainText(
    "Known by now: 3, 7 and 8 are out; 0 is in the secret; and 0 is not third.",
  );
  await proof.getByText("Why?").click();
  await expect(proof.locator("li").last()).toHaveText(
    "Guess 2 (780) scored 1 ball and no strikes. We know that 7 and 8 are out. So 0 is in the secret, and 0 is not third.",
  );
  await audit(page, "the helper's reasoning");
  await add(page, "387", 1, 0);
  await expect(page.locator("#helper-error")).toContainText("No secret fits");
  await expect(proof).toBeHidden();
});
