import { expect, PHONE, test } from "../support/fixtures.js";
import { add } from "../support/helper-page.js";
import { audit, outOfView } from "../support/looks.js";
import { profileOf, signUp } from "../support/players.js";
import { HARD, ownTallies, store } from "../support/storage.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const LESSON =
  "567 cannot be the secret: your second guess, 258, would then have scored 1B0S, not 1B1S.";

async function startHardGame(game) {
  await game.open();
  await game.button("Options").click();
  await game.page.getByLabel("Hard mode").check();
  await game.startWith("Start game");
  await expect(game.page.locator(".rule-set")).toHaveText("3 digits · hard mode");
}

test("a refusal teaches, marks its row and gives the guess back", async ({ page, game }) => {
  await startHardGame(game);
  await game.play("134", "258");
  await game.enter("567");
  await expect(game.notice).toHaveText(LESSON);
  await expect(game.input).toHaveValue("567");
  await expect(page.locator(".rules-out .code")).toHaveText(["258"]);
  await audit(page, "ruled out");
  await page.locator("#language").click();
  await expect(game.notice).toContainText("2번째 시도(258)의 결과는 1B1S가 아니라 1B0S여야");
  await expect(page.locator(".rules-out .code")).toHaveText(["258"]);
  await page.locator("#language").click();

  await game.input.fill("");
  await expect(page.locator(".rules-out")).toHaveCount(0);
  await game.enter("134");
  await expect(game.notice).toContainText("your first guess, 134, would then have scored 0B3S");
  await game.input.fill("");
  await game.play("280");
  await game.button("Copy result").click();
  await expect(game.outcome).toContainText("Copied.");
  expect(await game.clipboard()).toContain("3 digits · hard mode\nSolved in 3 attempts");
});

test("hard games have figures of their own, which a record takes over", async ({ page, game }) => {
  await startHardGame(game);
  await game.play("280");
  await game.expectStats(1, 1, "1.0", 1);
  await page.getByLabel("Rules to show").selectOption({ label: "3 digits · hard mode" });
  const [tallies] = await ownTallies(page);
  expect(Object.keys(tallies)).toEqual(["3-anywhere-distinct-hard"]);

  await signUp(game, "Mina");
  await expect
    .poll(async () => (await profileOf(game)).solo)
    .toMatchObject([{ hard: true, played: 1 }]);
  await game.open();
  await expect(page.locator(".rule-set")).toHaveText("3 digits · hard mode");
  await game.expectStats(1, 1, "1.0", 1);
});

test("the helper advises only what hard mode allows", async ({ page }) => {
  await page.goto("/#helper");
  await add(page, "012", 0, 2);
  await expect(page.locator("#helper-quality")).toContainText("It cannot be the secret");
  await page.locator(".helper summary").first().click();
  await page.getByLabel("Hard mode").check();
  await page.reload();
  await expect(page.locator(".helper summary").first()).toContainText("hard mode");
  await expect(page.locator("#helper-quality")).toHaveText(/^Proven best[^.]+\.\d+[^.]+\.$/);
});

test("an invitation to a hard duel says so, and so does its board", async ({
  page,
  game: mina,
  openBrowser,
}) => {
  await page.goto("/#new=duel");
  await page.locator("summary").click();
  await page.getByLabel("Hard mode").check();
  await page.getByLabel("Your name").focus();
  await mina.fillInSeat("Mina");
  await expect(page).toHaveURL(/#room=/);
  const jun = await openBrowser();
  await jun.page.goto(page.url());
  await jun.expectText(".about", "Hard mode: every guess must fit the scores so far");
  await jun.fillInSeat("Jun");
  await jun.onField();
  await jun.expectText(".scorebook .heading", "Hard · ");
});

test("version 1 of the stored hard games opens", async ({ page, game }) => {
  await store(page, JSON.parse(HARD));
  await game.open();
  await game.expectStats(2, 1, "5.0", 5);
  await page.goto("/#helper");
  await expect(page.locator(".helper summary").first()).toContainText("hard mode");
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("the lesson, its row and the input are all in view", async ({ page, game, prepareGame }) => {
    await game.open(await prepareGame({ hard: true }, ["134", "256", "278", "289"]));
    await game.input.fill("281");
    await game.button("Guess").tap();
    await expect(page.locator(".rules-out .code")).toHaveText(["134"]);
    await expect.poll(() => outOfView(page, ["#notice", ".rules-out", "#guess"])).toEqual([]);
  });
});
