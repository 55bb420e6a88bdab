import { expectStreaks, openDaily, test } from "../support/calendar.js";
import { expect, PHONE } from "../support/fixtures.js";
import { audit } from "../support/looks.js";
import { expectFigures, profileOf, secondDevice } from "../support/players.js";

test.use({ timezoneId: "Asia/Seoul", ...PHONE });

const openDate = (page, name) => page.locator(".month").getByRole("link", { name }).click();

test("a played date shows its result, and a missed one can be practised", async ({
  page,
  game,
  calendar,
  openBrowser,
}) => {
  await calendar.start("2031-05-01T20:00+09:00");
  const tablet = await secondDevice(game, openBrowser, calendar.url);
  await openDaily(tablet, calendar, "2031-05-01");
  await tablet.play("5678", "1234");
  await calendar.start("2031-05-02T20:00+09:00");
  const stranger = await openBrowser({ timezoneId: "Asia/Seoul" });
  await openDaily(stranger, calendar, "2031-05-02");
  await stranger.play("5678", "5670", "1234");

  await calendar.start("2031-07-02T08:00+09:00");
  await openDaily(game, calendar, "2031-07-02");
  await game.follow("Past puzzles");
  await expect(page.locator(".month a")).toHaveCount(2);
  await game.press("Previous month");
  await game.press("Previous month");
  await expect(game.button("Previous month")).toBeDisabled();
  await openDate(page, "May 1: Solved in 2 attempts");
  await game.expectText(".opened-date", "May 1, 2031Solved in 2 attempts");
  await expect(page.locator(".judgement")).toHaveCount(2);
  await expect(game.button("Practise it")).toBeHidden();
  await audit(page, "a played date");

  await openDate(page, "May 2: Not played");
  await game.expectText(".everyone", "1 of 1 solved it.");
  await audit(page, "a missed date");
  await game.press("Practise it");
  await game.loaded();
  await game.expectText(".board-rules", "Practice · May 2");
  await game.play("5678");
  await game.press("Hint");
  await expect(page.locator(".hint")).toBeVisible();

  // The other device goes on with the same game, and takes it for no daily one.
  await tablet.page.goto(`${calendar.url}/#me`);
  await tablet.page.getByRole("link", { name: "Practice · May 2" }).click();
  await tablet.loaded();
  await tablet.play("1234");
  await game.refocus();
  await expect(game.outcome).toContainText("You got it in 2 attempts");
  await expect(page.locator(".everyone [role=status]")).toHaveText("1 of 1 solved it.");
  await audit(page, "a practice game");
  await game.follow("Past puzzles");
  await game.expectText(".opened-date summary", "Practice · May 2 Solved · 2 attempts");

  await page.goto(`${calendar.url}/#mine`);
  await expect(page.getByRole("link", { name: /^Practice/ })).toHaveAttribute("href", /^#game=/);
  await page.goto(`${calendar.url}/#me`);
  await expect(page.locator("summary").first()).toContainText("Practice · May 2");
  await expectFigures(game, [1, 1, 0, 1], [0, 0, "–", "–"]);
  expect((await profileOf(game, calendar.url)).daily.played).toBe(1);
});

test("a date that cannot be practised says why, also without a record", async ({
  page,
  game,
  calendar,
}) => {
  await calendar.start("2031-05-08T20:00+09:00");
  await openDaily(game, calendar, "2031-05-08");
  await game.play("5678");
  await calendar.start("2031-05-09T01:00+09:00");
  await openDaily(game, calendar, "2031-05-09");
  await game.play("1243", "1234");
  await page.goto(`${calendar.url}/#puzzle=2031-05-08`);
  await game.expectText(".opened-date", "Finish the puzzle of May 8");
  await calendar.start("2031-05-11T08:00+09:00");
  for (const [date, text] of [
    ["2031-05-09", "Solved in 2 attempts🟢🟢🟡🟡"],
    ["2031-05-10", "You can practise it from May 11, 9:00"],
    ["2031-05-11", "Play today’s puzzle"],
    ["2031-05-20", "There is no puzzle for that date."],
    ["2030-01-01", "There is no puzzle for that date."],
    ["2031-02-30", "There is no puzzle for that date."],
    ["soon", "There is no puzzle for that date."],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${calendar.url}/#puzzle=${date}`);
    await game.expectText(".past-puzzles", text);
    await expect(game.button("Practise it")).toBeHidden();
  }

  // The game that was begun on this date has expired.
  await openDate(page, "May 8: Not played");
  await game.press("Practise it");
  await game.loaded();
  await game.play("1234");
  await openDaily(game, calendar, "2031-05-11");
  await expectStreaks(game, 1, 1, 0, 1);
});
