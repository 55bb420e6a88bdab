import { expectStreaks, openDaily, test } from "../support/calendar.js";
import { expect } from "../support/fixtures.js";
import {
  addDevice,
  deviceLink,
  expectFigures,
  profileOf,
  secondDevice,
} from "../support/players.js";

test.use({ timezoneId: "Asia/Seoul" });

test("two browsers share a streak and the day's one game", async ({
  page,
  game,
  calendar,
  openBrowser,
}) => {
  await calendar.start("2031-05-01T20:00+09:00");
  await openDaily(game, calendar, "2031-05-01");
  await game.play("1234");
  const tablet = await secondDevice(game, openBrowser, calendar.url);

  await calendar.start("2031-05-02T08:00+09:00");
  await openDaily(game, calendar, "2031-05-02");
  await game.play("5678");
  await openDaily(tablet, calendar, "2031-05-02");
  await expect(tablet.log).toHaveCount(1);
  await tablet.play("1234");
  await game.refocus();
  for (const device of [game, tablet]) await expectStreaks(device, 2, 2, 2, 2);

  await calendar.start("2031-05-03T01:00+09:00");
  await openDaily(tablet, calendar, "2031-05-03");
  await tablet.play("5678", "5670", "1234");
  await page.goto(`${calendar.url}/#me`);
  await expectFigures(game, [3, 3, 3, 3], [0, 0, "–", "–"]);
  await expect(page.getByRole("link", { name: "May 3: Solved in 3 attempts" })).toBeVisible();
  await expect(page.locator(".month a:has(b)")).toHaveText([/^1✓1/, /^2✓2/, /^3✓3/]);
});

test("a puzzle whose game is gone shows its result, and cannot be played again", async ({
  page,
  game,
  calendar,
  openBrowser,
}) => {
  await calendar.start("2031-05-01T20:00+09:00");
  const tablet = await secondDevice(game, openBrowser, calendar.url);
  await openDaily(tablet, calendar, "2031-05-01");
  await tablet.play("5678", "1234");
  await tablet.page.request.delete(`/games/${(await profileOf(tablet)).results[0].game}`);
  await page.goto(`${calendar.url}/#daily`);
  await expect(game.outcome).toContainText("You got it in 2 attempts");
  await expect(game.attempts).toHaveText("2");
  await expect(game.outcome.getByRole("button")).toHaveCount(0);
  await game.expectText(".room-state", "Next puzzle in");
});

test("a solo game and a seat go on at the other browser, into the rematch", async ({
  page,
  game,
  openBrowser,
  server,
  post,
}) => {
  const tablet = await secondDevice(game, openBrowser, server.url);
  await game.open();
  await game.play("134");
  await tablet.refocus();
  await tablet.page.getByRole("link", { name: "Solo game 1 attempt" }).click();
  await tablet.loaded();
  await tablet.play("280");
  await game.refocus();
  for (const device of [game, tablet]) await device.expectStats(1, 1, "2.0", 2);

  const { code } = await post("/rooms", { mode: "duel" });
  const jun = await post(`/rooms/${code}/players`, { name: "Jun" });
  await page.goto(`/#room=${code}`);
  await game.press("Join");
  await game.onField();
  await game.play("134");
  await post(`/games/${jun.id}/guesses`, { guess: "134" });
  await tablet.page.goto(`/#room=${code}`);
  await tablet.onField();
  await tablet.play("280");
  await post(`/games/${jun.id}/guesses`, { guess: "135" });
  for (const device of [game, tablet]) await expect(device.outcome).toContainText("You win!");

  const next = await post(`/rooms/${code}/rematch`, {}, jun.id);
  await post(`/rooms/${next.code}/players`, { name: "Jun" }, jun.id);
  await page.goto("/#me");
  const laptop = await openBrowser({ baseURL: server.url });
  await addDevice(laptop, await deviceLink(game), "Mina");
  await laptop.page.goto(`/#room=${code}`);
  await laptop.press("Go to the rematch");
  await laptop.press("Join");
  await laptop.onField();
  const { players } = await (await page.request.get(`/rooms/${next.code}`)).json();
  expect(players[1]).toMatchObject({ name: "Mina", wins: 1 });
});

test("a race is hosted from the other browser", async ({ game, openBrowser, server, post }) => {
  const tablet = await secondDevice(game, openBrowser, server.url);
  await game.hostOnBigScreen();
  await post(`/rooms/${game.code}/players`, { name: "Jun" });
  await tablet.refocus();
  await tablet.page.getByRole("link", { name: /^A room that you host/ }).click();
  await tablet.press("Start the race");
  await game.expectText(".room-state", "Under way");
});

test("a puzzle that was begun before the sign-up counts, though another device has opened it", async ({
  game,
  calendar,
  openBrowser,
}) => {
  await calendar.start("2031-05-01T20:00+09:00");
  await openDaily(game, calendar, "2031-05-01");
  await game.play("5678");
  const tablet = await secondDevice(game, openBrowser, calendar.url);
  await openDaily(tablet, calendar, "2031-05-01");
  await openDaily(game, calendar, "2031-05-01");
  await game.play("1234");
  await expect.poll(async () => (await profileOf(tablet)).daily.streak).toBe(1);
  await tablet.refocus();
  await expectStreaks(tablet, 1, 1, 1, 1);
});
