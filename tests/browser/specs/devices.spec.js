import { expectStreaks, openDaily, test } from "../support/calendar.js";
import { expect } from "../support/fixtures.js";
import {
  addDevice,
  confirm,
  deviceLink,
  expectFigures,
  expectRecordOf,
  keyOf,
  profileOf,
  signUp,
} from "../support/players.js";
import { startServer } from "../support/servers.js";

test.use({ timezoneId: "Asia/Seoul" });

/** Signs `game` up, and returns a second browser that is the same player. */
async function secondDevice(game, openBrowser, url) {
  await signUp(game, "Mina", url);
  const other = await openBrowser({ timezoneId: "Asia/Seoul", baseURL: url });
  await addDevice(other, await deviceLink(game), "Mina");
  return other;
}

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
  await expect(page.getByRole("img", { name: "May 3: Solved in 3 attempts" })).toBeVisible();
  await expect(page.locator(".month [role=img]")).toHaveText(["1✓1", "2✓2", "3✓3"]);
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

test("a link asks first, leaves the history, and merges nothing unasked", async ({
  page,
  game,
  post,
}) => {
  const [mina, jun] = await Promise.all(["Mina", "Jun"].map((name) => post("/players", { name })));
  await game.open();
  await game.play("280");
  await page.goto(`/#player=${mina.key}.`);
  await game.expectText("h2", "Continue as Mina?");
  await expect(page).toHaveURL(/\/#me$/);
  const history = await page.evaluate(() => window.navigation.entries().map(({ url }) => url));
  expect(history.join()).not.toContain(mina.key);
  await game.press("Cancel");
  expect(await keyOf(game)).toBeFalsy();

  await page
    .getByLabel("Have a link")
    .fill(`see ${page.url().replace("#me", "")}#player=${mina.key}에서`);
  await game.press("Open");
  await game.expectText(".card", "from 1 game");
  await game.press("Continue without them");
  await expectRecordOf(game, "Mina");
  await expectFigures(game, [0, 0, 0, 0], [0, 0, "–", "–"]);

  await page.goto(`/#player=${jun.key}`);
  await game.expectText(".card", "signed in as Mina, who would be signed out");
  expect(await keyOf(game)).toBe(mina.key);
  await game.press("Sign out and continue");
  await expectRecordOf(game, "Jun");
  expect((await profileOf(game)).solo).toEqual([]);
  await page.goto(`/#player=${jun.key.slice(0, 40)}`);
  await game.expectText("h2", "This link does not work");
  await game.press("Close");

  await confirm(game, "Sign out");
  await page.goto(`/#player=${mina.key}`);
  await game.press("They are mine: add them");
  await expectRecordOf(game, "Mina");
  await expectFigures(game, [0, 0, 0, 0], [1, 1, "1.0", 1]);
});

test("signing out of a shared tablet leaves no key, seat or result", async ({
  page,
  game,
  post,
  openTab,
}) => {
  await signUp(game, "Mina");
  await game.open();
  await game.play("134");
  await game.open("/#daily");
  await game.giveUp();
  const { code } = await post("/rooms", { start: "now" });
  await page.goto(`/#room=${code}`);
  await game.press("Join");
  await game.onField();
  await game.play("280");
  const other = await openTab("/");
  await other.page.goto(`/#room=${code}`);
  await expect(other.outcome).toBeVisible();
  const { open, results } = await profileOf(game);
  const secrets = [await keyOf(game), "Mina", ...[...open, ...results].map((entry) => entry.game)];

  await game.press("Pass to the next player");
  await game.press("Sign out");
  await expect(other.page.getByLabel("Your name")).toBeVisible();
  const stored = await page.evaluate(() =>
    JSON.stringify([{ ...localStorage }, { ...sessionStorage }]),
  );
  expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  await game.fillInSeat("Jun");
  await game.onField();
  await expect(game.log).toHaveCount(0);
  await game.open("/#daily");
  await game.play("1234");
});

test("a key that was replaced elsewhere is told, and the new link doubles nothing", async ({
  game,
  openBrowser,
  server,
}) => {
  const tablet = await secondDevice(game, openBrowser, server.url);
  await tablet.open();
  await tablet.play("280");
  await confirm(game, "Replace the key");
  const link = await game.page.getByLabel("Your link").inputValue();

  await tablet.startWith("Play again");
  await expect(tablet.page.locator(".lost-key")).toContainText("replaced on another device");
  await tablet.expectStats(1, 1, "1.0", 1);
  await tablet.play("134", "280");
  await addDevice(tablet, link, "Mina");
  await expect(tablet.page.locator(".lost-key")).toHaveCount(0);
  await expectFigures(tablet, [0, 0, 0, 0], [2, 2, "1.5", 1]);
});

test("a name that is kept for a lost key can be changed at a rematch's door", async ({
  page,
  game,
  post,
}) => {
  await signUp(game, "Mina");
  const { code } = await post("/rooms", { mode: "duel" });
  const jun = await post(`/rooms/${code}/players`, { name: "Jun" });
  await page.goto(`/#room=${code}`);
  await game.press("Join");
  await game.onField();
  await post(`/games/${jun.id}/give-up`);
  await page.request.delete("/me", { headers: { "Player-Key": await keyOf(game) } });
  await game.press("Rematch");
  await game.press("Join");
  await page.getByLabel("Your name").fill("Mina 2");
  await game.press("Join");
  await game.expectText(".room-state", "Waiting for an opponent");
});

test("after a restart has forgotten the player, a new key gets all that the browser had seen", async ({
  page,
  game,
  openBrowser,
}) => {
  let server = await startServer("--fixed-secret", "280", "--public-url", "https://ball.example");
  try {
    await signUp(game, "Mina", server.url);
    expect(await deviceLink(game)).toBe(`https://ball.example/#player=${await keyOf(game)}`);
    const tablet = await openBrowser();
    await addDevice(tablet, `${server.url}/#player=${await keyOf(game)}`, "Mina");
    await tablet.open(server.url);
    await tablet.play("280");
    await game.refocus();
    await expectFigures(game, [0, 0, 0, 0], [1, 1, "1.0", 1]);

    await server.stop();
    server = await startServer("--fixed-secret", "280", "--port", new URL(server.url).port);
    await game.open(server.url);
    await expect(page.locator(".lost-key")).toContainText("The server has restarted");
    await game.play("134", "280");
    await game.follow("Get it back");
    await game.press("Start my record");
    await expectRecordOf(game, "Mina");
    expect((await profileOf(game, server.url)).solo[0]).toMatchObject({ played: 2, attempts: 3 });
  } finally {
    await server.stop();
  }
});
