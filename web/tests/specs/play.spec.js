import { expect, test } from "../support/fixtures.js";

const WHOLE_GAME = ["134", "238", "820", "028", "280"];

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("a whole game takes only typing and Enter", async ({ page, game }) => {
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(page.locator(".board-attempts")).toHaveText("현재 도전 횟수 0");
    await expect(page.getByRole("heading", { name: "결과 로그" })).toBeVisible();
    await game.play(...WHOLE_GAME);
    await expect(game.log).toHaveText([
      "1번째 시도: 134 - 0B0S 아웃",
      "2번째 시도: 238 - 1B1S",
      "3번째 시도: 820 - 2B1S",
      "4번째 시도: 028 - 3B0S",
      "5번째 시도: 280 - 0B3S",
    ]);
    await expect(page.getByRole("heading", { name: "5번 만에 맞히셨습니다" })).toBeVisible();
    await expect(game.input).toBeDisabled();
  });

  test("a bad guess is explained in Korean", async ({ game }) => {
    await game.open();
    await game.enter("112");
    await expect(game.notice).toHaveText("112: 같은 숫자는 한 번만 쓸 수 있습니다.");
  });
});

test("a whole game in English", async ({ page, game }) => {
  await game.open();
  await game.play(...WHOLE_GAME);
  await expect(game.log.nth(0)).toHaveText("Attempt 1: 134 - 0B0S Out");
  await expect(game.log.nth(1)).toHaveText("Attempt 2: 238 - 1B1S");
  await expect(page.getByRole("heading", { name: "You got it in 5 attempts" })).toBeVisible();
  await expect(game.input).toBeDisabled();
});

test("the language switch rewords the page and is remembered", async ({ game }) => {
  await game.open();
  await game.play("281");
  await game.enter("1");
  await expect(game.notice).toHaveText("1: Enter exactly 3 digits.");
  await game.button("한국어").click();
  await expect(game.notice).toHaveText("1: 숫자 3개를 입력해 주세요.");
  await game.reload();
  await expect(game.log).toHaveText(["1번째 시도: 281 - 0B2S"]);
});

test("the scoreboard lights a lamp for each ball, strike and out", async ({ page, game }) => {
  const lit = (kind) => page.locator(`.board-lamps .${kind}`);
  await game.open();
  await game.play("820");
  await expect(lit("ball")).toHaveCount(2);
  await expect(lit("strike")).toHaveCount(1);
  await expect(lit("out")).toHaveCount(0);
  await game.play("134");
  await expect(lit("out")).toHaveCount(1);
  await expect(page.locator(".board-code .bulbs")).toHaveAccessibleName("134");
});

test("giving up shows the secret, and another game can follow", async ({ game }) => {
  await game.open();
  await game.play("134");
  await game.giveUp();
  await expect(game.outcome).toContainText("You gave up The secret was 280.");
  await game.startWith("Play again");
  await game.play("238");
  await expect(game.log).toHaveText(["Attempt 1: 238 - 1B1S"]);
});

test("every option reaches the game and is remembered", async ({ page, game, openTab }) => {
  const chosen = { length: 5, zero: "never", repeats: true, max_attempts: 1 };
  await game.open();
  await game.button("Options").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("5", { exact: true }).check();
  await dialog.getByLabel("Never").check();
  await dialog.getByLabel("more than once").check();
  await dialog.getByLabel("Attempt limit").fill("0");
  await game.button("Start game").click();
  await expect(dialog.getByRole("alert")).toContainText("from 1 to 10,000");
  await dialog.getByLabel("Attempt limit").fill("1");
  await game.startWith("Start game");

  expect(await game.onServer()).toMatchObject(chosen);
  await game.enter("11110");
  await expect(game.notice).toHaveText("11110: This game has no 0.");
  const tab = await openTab();
  expect(tab.id).not.toBe(game.id);
  expect(await tab.onServer()).toMatchObject(chosen);
});

test("running out of attempts shows the secret", async ({ game, prepareGame }) => {
  await game.open(await prepareGame({ length: 4, secret: "0123", max_attempts: 2 }));
  await game.play("4567", "3210");
  await expect(game.outcome).toContainText("You are out of attempts The secret was 0123.");
  await expect(game.input).toBeDisabled();
});

test("digit notes cycle, outlast a reload and belong to one game", async ({ game }) => {
  await game.open();
  await game.button("1: not marked").click();
  await game.button("2: not marked").click();
  await game.button("2: not in the secret").click();
  await game.reload();
  await expect(game.button("1: not in the secret")).toBeVisible();
  await expect(game.button("2: in the secret")).toBeVisible();
  await game.startWith("New game");
  await expect(game.button("2: not marked")).toBeVisible();
});

test("a game of 10,000 guesses stays usable", async ({ page, game, prepareGame }) => {
  test.slow();
  await game.open(await prepareGame({}, Array(9999).fill("134")));
  await game.play("238");
  await expect(game.log).toHaveCount(100);
  await expect(game.log.last()).toHaveText("Attempt 10000: 238 - 1B1S");
  await expect(game.log.last()).toBeInViewport();
  await game.button("Show earlier guesses").click();
  await expect(game.log).toHaveCount(200);
  await game.enter("280");
  await expect(game.notice).toContainText("cannot take more guesses");

  await game.giveUp();
  await expect(page.locator(".review-chart .played")).toHaveCount(30);
  await game.button("Show more guesses").click();
  await expect(page.locator(".review-chart .played")).toHaveCount(60);
});
