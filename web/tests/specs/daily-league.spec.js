import { test } from "../support/calendar.js";
import { expect, PHONE, poster } from "../support/fixtures.js";
import { codeOf, joinLeague, makeLeague, newMember, rowsOf } from "../support/leagues.js";
import { audit } from "../support/looks.js";
import { confirm, secondDevice } from "../support/players.js";

test.use({ timezoneId: "Asia/Seoul", permissions: ["clipboard-read", "clipboard-write"] });

test("a family plays the puzzle, compares, and pages back to last month's winner", async ({
  page,
  game: mina,
  calendar,
  openBrowser,
}) => {
  await calendar.start("2031-04-30T20:00+09:00");
  await makeLeague(mina, calendar.url, "<b>우리 가족</b>", "민아");
  await expect(page.locator(".about h2")).toHaveText("<b>우리 가족</b>");
  const link = await page.getByLabel("Link to the league").inputValue();
  await page.getByText("QR code", { exact: true }).click();
  await expect(page.locator(".qr svg")).toBeVisible();

  const jun = await openBrowser({ timezoneId: "Asia/Seoul" });
  await joinLeague(jun, `${link}에서`, "Jun");
  await jun.press("Play today’s puzzle");
  await jun.loaded();
  await jun.play("5678", "1234");
  await jun.expectText(".places", "<b>우리 가족</b> Place 1 of 2, with 8 points");

  await mina.refocus();
  await expect(rowsOf(mina).first().getByRole("img", { name: "Has played today" })).toBeVisible();
  await expect(page.locator(".league-rows .mine .name")).toHaveText("민아");
  await mina.press("Play today’s puzzle");
  await mina.loaded();
  await mina.play("1234");
  await page.getByRole("link", { name: /Place 1 of 2, with 9 points/ }).click();
  await expect(page.locator(".league-rows .today")).toHaveText(["✓1", "✓2"]);
  await expect(mina.button("Play today’s puzzle")).toBeHidden();
  await expect(page.locator(".champion")).toBeEmpty();
  await mina.press("Copy the table");
  await expect
    .poll(async () => (await mina.clipboard()).replace(/[\u2068\u2069]/g, ""))
    .toBe(`⚾ <b>우리 가족</b> · April 2031\n1. 민아 · 9 points\n2. Jun · 8 points\n${link}`);

  // It is still April in UTC.
  await calendar.start("2031-05-01T07:00+09:00");
  await page.reload();
  await expect(page.locator(".month-bar h3")).toHaveText("May 2031");
  await expect(page.locator(".league-rows .count")).toHaveText(["0", "0"]);
  await expect(mina.button("Next month")).toBeDisabled();
  await expect(page.locator(".league-rows .rank")).toHaveText(["–", "–"]);
  await mina.expectText(".about", "Nobody has any points yet");
  await mina.press("Previous month");
  await mina.expectText(".champion", "Not final yet");
  await calendar.start("2031-05-01T21:00+09:00");
  await mina.refocus();
  await mina.expectText(".champion", "Won by 민아");
  await expect(mina.button("Previous month")).toBeDisabled();
  const lines = (await mina.downloadCsv()).split("\r\n");
  expect(lines[0]).toMatch(/"average","2031-04-01",.*,"2031-04-30"$/);
  expect(lines[2]).toMatch(/^"2","Jun","8","1","1","2.00",("",){29}"2"$/);
});

test("a month without points has no winner, and a closed league opens at its last month", async ({
  page,
  game,
  calendar,
}) => {
  await calendar.start("2031-04-10T20:00+09:00");
  await makeLeague(game, calendar.url, "Office", "Mina");
  const play = await newMember(calendar.url, codeOf(game), "Jun");
  await calendar.start("2031-05-10T20:00+09:00");
  await play(["1234"], "2031-05-10");
  await calendar.start("2031-06-02T20:00+09:00");
  await confirm(game, "Close the league");
  await expect(game.button("Close the league")).toBeHidden();

  await calendar.start("2031-09-10T20:00+09:00");
  await page.reload();
  await expect(page.locator(".month-bar h3")).toHaveText("May 2031");
  await game.expectText(".champion", "Won by Jun");
  await expect(game.button("Next month")).toBeDisabled();
  await game.press("Previous month");
  await expect(page.locator(".league-rows .rank")).toHaveText(["–", "–"]);
  await expect(page.locator(".champion")).toBeEmpty();
});

test("a newcomer is told of a taken name, and that an anonymous game does not count", async ({
  game,
  calendar,
}) => {
  await calendar.start("2031-04-10T20:00+09:00");
  const { code } = await poster(calendar.url)("/leagues", { name: "Office" });
  await newMember(calendar.url, code, "Jun");
  await game.open(`${calendar.url}/#daily`);
  await game.play("1234");
  await game.page.goto(`${calendar.url}/#league=${code}`);
  await expect(game.page.getByLabel("Your name")).toBeFocused();
  await game.enter("jun");
  await game.expectText(".problem", "Someone in this league has that name");
  await game.enter(" K");
  await game.expectText(".about", "without a record, so it does not count here");
  await expect(game.page.locator(".league-rows .name")).toHaveText(["Jun", "jun K"]);
  await confirm(game, "Leave the league");
  await expect(rowsOf(game)).toHaveCount(1);
  await expect(game.button("Join")).toBeVisible();
});

test("another device finds the league and hosts it, and signing out leaves no key", async ({
  game,
  server,
  openBrowser,
}) => {
  const other = await secondDevice(game, openBrowser, server.url);
  await makeLeague(game, "/", "Office", "Mina");
  await other.page.goto("/#mine");
  await other.refocus();
  await other.page.getByRole("link", { name: "Office Daily league" }).click();
  await other.press("Rename");
  await other.page.getByLabel("The league’s name").fill("Upstairs");
  await other.page.getByLabel("The league’s name").press("Enter");
  await expect(other.page.locator(".about h2")).toHaveText("Upstairs");

  const code = codeOf(game);
  await game.page.goto("/#me");
  await confirm(game, "Sign out");
  await game.page.goto(`/#league=${code}`);
  await expect(game.button("Join")).toBeVisible();
  await expect(game.button("Rename")).toBeHidden();
  await confirm(other, "Delete");
  await expect(other.page).toHaveURL(/#new=league$/);
  await game.refocus();
  await game.expectText("h2", "This league has been deleted");
});

for (const [locale, colorScheme] of [
  ["ko-KR", "light"],
  ["en-US", "dark"],
]) {
  test(`the screens pass axe and fit 320 px in ${locale}`, async ({ calendar, openBrowser }) => {
    test.slow();
    await calendar.start("2031-04-10T20:00+09:00");
    const game = await openBrowser({ ...PHONE, locale, colorScheme, timezoneId: "Asia/Seoul" });
    const { page } = game;
    await page.goto(`${calendar.url}/#new=league`);
    await page.locator("[name=leagueKind][value=series]").check();
    await audit(page, "the form");
    await page.locator("[name=leagueKind][value=daily]").check();
    await page.locator("label:has([data-text=leagueName]) input").fill("W".repeat(40));
    await page.locator("label:has([data-text=ownName]) input").fill("김민아");
    await page.keyboard.press("Enter");
    await expect(rowsOf(game)).toHaveCount(1);
    for (const name of ["W".repeat(20), "Christopher"]) {
      await (
        await newMember(calendar.url, codeOf(game), name)
      )(["1234"], "2031-04-10");
    }
    await game.refocus();
    await expect(rowsOf(game)).toHaveCount(3);
    await audit(page, "the table");
    const isCut = (name) => name.scrollWidth > name.clientWidth;
    expect(await page.locator(".name", { hasText: "Christopher" }).evaluate(isCut)).toBe(false);
    await game.open(`${calendar.url}/#daily`);
    await game.play("1234");
    await expect(page.locator(".places a")).toBeVisible();
    await audit(page, "the puzzle's result");
  });
}
