import { expectStreaks, openDaily, test } from "../support/calendar.js";
import { expect, loseReply } from "../support/fixtures.js";

test.use({ timezoneId: "Asia/Seoul", permissions: ["clipboard-read", "clipboard-write"] });

test("a win whose reply never came counts in the streak, and is copied with its own", async ({
  page,
  game,
  calendar,
}) => {
  await calendar.start("2031-05-01T20:00+09:00");
  await openDaily(game, calendar, "2031-05-01");
  await page.route("**/guesses", loseReply);
  await Promise.all([page.waitForEvent("requestfailed"), game.enter("1234")]);
  page.once("dialog", (question) => question.accept());
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });

  await calendar.start("2031-05-02T09:00+09:00");
  await openDaily(game, calendar, "2031-05-02");
  await game.play("1234");
  await expectStreaks(game, 2, 2, 2, 2);
  await page.goto(`${calendar.url}/#daily=2031-05-01`);
  await expect(game.outcome).toContainText("1-day streak");
  await game.button("Copy result").click();
  await expect(game.outcome).toContainText("Copied.");
  expect(await game.clipboard()).not.toContain("streak");
});

test("an unplayed tab gets the new day's puzzle, and a streak ends at midnight", async ({
  page,
  game,
  calendar,
}) => {
  await page.clock.install();
  await calendar.start("2031-04-30T20:00+09:00");
  await openDaily(game, calendar, "2031-04-30");
  await calendar.start("2031-05-01T20:00+09:00");
  await game.reload();
  await expect(page).toHaveURL(/#daily=2031-05-01$/);
  await game.play("1234");
  await game.expectText(".everyone", "1 of 1");
  await expect(page.locator(".judgement")).toHaveCount(1);
  await expectStreaks(game, 1, 1, 1, 1);
  await page.clock.fastForward("29:00:00");
  await expectStreaks(game, 1, 1, 0, 1);
});

test("without a reply the device's clock is not believed", async ({ page, game, calendar }) => {
  await calendar.start("2031-05-01T20:00+09:00");
  await page.route("**/daily/today", (route) => route.abort());
  await page.goto(`${calendar.url}/#daily`);
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.unrouteAll();
  await game.refocus();
  await expect(page).toHaveURL(/#daily=2031-05-01$/);
});
