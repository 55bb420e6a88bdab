import { expectStreaks, openDaily, test } from "../support/calendar.js";
import { expect, poster } from "../support/fixtures.js";
import { read, store } from "../support/storage.js";

test.use({ timezoneId: "Asia/Seoul", permissions: ["clipboard-read", "clipboard-write"] });

test("one game a date, resumed, and then placed among everyone's", async ({
  page,
  game,
  calendar,
}) => {
  await calendar.start("2031-05-01T08:00+09:00");
  const post = poster(calendar.url);
  for (const guesses of [["1234"], ["5678", "9012", "1234"], ["5678", "9012", "3456", "1234"]]) {
    const { id } = await post("/daily/2031-05-01/games");
    for (const guess of guesses) await post(`/games/${id}/guesses`, { guess });
  }
  await game.open(calendar.url);
  await game.follow("Daily");
  await expect(page).toHaveURL(/#daily=2031-05-01$/);
  await game.loaded();
  await game.play("1356");
  await openDaily(game, calendar, "2031-05-01");
  await game.play("1234");

  await game.expectText(".everyone", "4 of 4 solved it. You did better than 66% of the others.");
  await expect(page.getByRole("timer")).toHaveText(/^(16:00:00|15:5\d:\d\d)$/);
  await game.button("Copy result").click();
  await expect(game.outcome).toContainText("Copied.");
  expect((await game.clipboard()).split("\n")).toEqual([
    "⚾ Number Baseball · Daily puzzle 2031-05-01",
    "Solved in 2 attempts",
    "🟢🟡⚫⚫ 1B1S",
    "🟡🟡🟡🟡 0B4S",
    `${calendar.url}/#daily`,
  ]);

  // The result stands even if the server forgets the game.
  await page.route("**/games/*", (route) =>
    route.fulfill({ status: 404, json: { code: "game_not_found" } }),
  );
  await page.reload();
  await expect(game.outcome).toContainText("You got it in 2 attempts");
  await expect(game.attempts).toHaveText("2");
  await expect(game.input).toBeHidden();
});

test("a game across midnight counts for its own date, and a skipped day ends a streak", async ({
  page,
  game,
  calendar,
}) => {
  await calendar.start("2031-05-01T23:55+09:00");
  await openDaily(game, calendar, "2031-05-01");
  await game.play("5678");
  await calendar.start("2031-05-02T00:01+09:00");
  await openDaily(game, calendar, "2031-05-02");
  await game.follow("Finish the puzzle of May 1");
  await expect(game.log).toHaveCount(1);
  await game.reload();
  await game.play("1234");
  await expectStreaks(game, 1, 1, 1, 1);

  await game.follow("Play today’s puzzle");
  await expect(page).toHaveURL(/#daily=2031-05-02$/);
  await game.loaded();
  await game.play("1234");
  await expect(game.outcome).toContainText("2-day streak");

  await calendar.start("2031-05-03T23:00+09:00");
  await openDaily(game, calendar, "2031-05-03");
  await expectStreaks(game, 2, 2, 2, 2);
  await calendar.start("2031-05-04T00:30+09:00");
  await openDaily(game, calendar, "2031-05-04");
  await expectStreaks(game, 2, 2, 0, 2);
  await game.play("1234");
  await expectStreaks(game, 3, 3, 1, 2);
});

test("after flying west, no date is played twice", async ({
  context,
  game,
  calendar,
  openBrowser,
}) => {
  await calendar.start("2031-05-01T09:00+09:00");
  await openDaily(game, calendar, "2031-05-01");
  await game.play("1234");
  await calendar.start("2031-05-02T09:00+09:00");
  await openDaily(game, calendar, "2031-05-02");
  await game.play("1234");
  await expectStreaks(game, 2, 2, 2, 2);

  const storageState = await context.storageState();
  const landed = await openBrowser({ storageState, timezoneId: "America/Los_Angeles" });
  await landed.page.goto(`${calendar.url}/#daily`);
  await expect(landed.page).toHaveURL(/#daily=2031-05-01$/);
  await expect(landed.outcome).toContainText("1-day streak");
  await expectStreaks(landed, 2, 2, 2, 2);
  // It is 17:00 on 1 May there, and the next new puzzle is that of 3 May.
  await expect(landed.page.getByRole("timer")).toHaveText(/^(31:00:00|30:5\d:\d\d)$/);
});

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  for (const [change, eve, day, zone, countdown] of [
    ["forward", "2031-03-08", "2031-03-09", "-05:00", /^22:(30:00|2\d:\d\d)$/],
    ["back", "2031-11-01", "2031-11-02", "-04:00", /^24:(30:00|2\d:\d\d)$/],
  ]) {
    test(`the streak and the countdown hold when the clocks go ${change}`, async ({
      page,
      game,
      calendar,
    }) => {
      for (const [date, time] of [
        [eve, "23:30"],
        [day, "00:30"],
      ]) {
        await calendar.start(`${date}T${time}${zone}`);
        await openDaily(game, calendar, date);
        await game.play("1234");
        await expect(game.outcome).toBeVisible();
      }
      await expectStreaks(game, 2, 2, 2, 2);
      await expect(page.getByRole("timer")).toHaveText(countdown);
    });
  }
});

test("a lost puzzle ends the streak, and an expired one can be begun again", async ({
  page,
  game,
  calendar,
}) => {
  await calendar.start("2031-05-01T09:00+09:00");
  await openDaily(game, calendar, "2031-05-01");
  await game.play("1234");
  await calendar.start("2031-05-02T09:00+09:00");
  await openDaily(game, calendar, "2031-05-02");
  const [request] = await Promise.all([page.waitForRequest("**/guesses"), game.play("5678")]);
  await page.request.delete(request.url().replace("/guesses", ""));
  await page.reload();
  await game.button("Play today’s puzzle").click();
  await expect(game.input).toBeFocused();
  await game.giveUp();
  await expectStreaks(game, 2, 1, 0, 1);
});

test("a daily game that is opened by its id has no hint, and counts for its date", async ({
  page,
  game,
  calendar,
}) => {
  await calendar.start("2031-05-01T09:00+09:00");
  await openDaily(game, calendar, "2031-05-01");
  await game.loaded();
  const [{ game: id }] = await read(page, "number-baseball.daily.v1");
  await page.goto("about:blank");
  await game.open(`${calendar.url}/#game=${id}`);
  await expect(game.button("Give up")).toBeEnabled();
  await expect(game.button("Hint")).toHaveCount(0);
  await game.play("1234");
  expect(await read(page, "number-baseball.daily.v1")).toMatchObject([{ status: "solved" }]);
});

test("giving up with no guess is compared with nobody", async ({ page, game, calendar }) => {
  await calendar.start("2031-05-01T09:00+09:00");
  await openDaily(game, calendar, "2031-05-01");
  await game.giveUp();
  await expect(page.locator(".everyone [role=status]")).toHaveText(
    "There are no results to compare yet.",
  );
});

test("a browser keeps every date of a long streak", async ({ page, game, calendar }) => {
  await calendar.start("2031-05-01T08:00+09:00");
  const days = Array.from({ length: 1200 }, (_, index) => ({
    date: new Date(Date.UTC(2031, 4, index - 1199)).toISOString().slice(0, 10),
    game: "gone",
    status: "solved",
    scores: [{ ball: 0, strike: 4 }],
  }));
  await store(page, { "number-baseball.daily.v1": days }, calendar.url);
  await openDaily(game, calendar, "2031-05-01");
  await game.play("1234");
  await game.expectStats(1201, 1201, 1201, 1201);
});
