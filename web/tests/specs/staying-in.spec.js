// Whatever happens to the tab, the line or the server, a player comes back to the same seat.

import { expect, loseReply, poster, refuseWith, stopTime, test } from "../support/fixtures.js";
import { restartableServer, startServer } from "../support/servers.js";

/** A running race, with one rival who guesses on demand. */
async function raceWithRival(post, options = {}) {
  const { code } = await post("/rooms", { start: "now", ...options });
  const { id } = await post(`/rooms/${code}/players`, { name: "Jun" });
  return { url: `/#room=${code}`, id, guess: () => post(`/games/${id}/guesses`, { guess: "134" }) };
}

const expectRivalAt = (game, attempts) =>
  expect(game.page.locator(".leaders .count")).toHaveText(String(attempts));

test("a reload and seven tabs share one seat, and none blocks a guess", async ({
  page,
  context,
  game,
  post,
}) => {
  const race = await raceWithRival(post);
  await game.join(race.url, "Mina");
  await game.onField();
  await game.play("567");
  await page.reload();
  await expect(game.log).toHaveCount(1);

  const tabs = [];
  for (let count = 1; count < 7; count++) {
    const tab = await context.newPage();
    await tab.goto(race.url);
    await expect(tab.locator(".log li")).toHaveCount(1);
    tabs.push(tab);
  }
  await game.play("238");
  await race.guess();
  for (const tab of [page, ...tabs]) {
    await expect(tab.locator(".log li")).toHaveCount(2);
    await expect(tab.locator(".players .count")).toHaveText(["1", "2"]);
  }
});

test("a hidden tab closes its stream, and polls", async ({ page, game, post }) => {
  const race = await raceWithRival(post);
  await Promise.all([page.waitForResponse("**/events?*"), game.join(race.url, "Mina")]);
  await game.onField();
  await Promise.all([page.waitForEvent("requestfailed"), game.setHidden(true)]);
  for (const attempts of [1, 2]) {
    await race.guess();
    await expectRivalAt(game, attempts);
  }
});

test("a join whose reply is lost keeps its seat, in a room that it filled", async ({
  page,
  game,
  post,
}) => {
  const { code } = await post("/rooms", { mode: "duel" });
  await post(`/rooms/${code}/players`, { name: "Jun" });
  await page.route("**/players", loseReply);
  await page.goto(`/#room=${code}`);
  await page.getByLabel("Your name").fill("Mina");
  await page.keyboard.press("Enter");
  await expect(game.state).toHaveText("Under way");
  await game.expectText(".progress", "Joining…");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await game.onField();
  await game.play("238");
});

test("a server's restart shows as not live, and then play goes on", async ({ game }, testInfo) => {
  const server = restartableServer(testInfo.outputPath("games.db"), "--fixed-secret", "280");
  await server.start();
  try {
    const race = await raceWithRival(poster(server.url));
    await game.join(server.url + race.url, "Mina");
    await game.onField();
    await server.stop();
    await game.expectText(".actions", "Not live. Reconnecting…");
    await game.enter("238");
    await server.start();
    await race.guess();
    await expectRivalAt(game, 1);
    await expect(game.log).toHaveText(["Attempt 1: 238 - 1B1S"]);
    await expect(game.page.locator(".actions")).not.toContainText("Not live");
  } finally {
    await server.stop();
  }
});

test("going offline shows at once, and coming back catches up", async ({ context, game, post }) => {
  const race = await raceWithRival(post);
  await game.join(race.url, "Mina");
  await game.onField();
  await context.setOffline(true);
  await game.expectText(".actions", "Not live");
  await race.guess();
  await context.setOffline(false);
  await expectRivalAt(game, 1);
});

for (const [fault, handler] of Object.entries({
  "is refused": refuseWith(503, "too_many_streams"),
  "says nothing": () => {},
})) {
  test(`a room stays current when its stream ${fault}`, async ({ page, game, post }) => {
    const race = await raceWithRival(post);
    await stopTime(page);
    await page.route("**/events?*", handler);
    await Promise.all([page.waitForRequest("**/events?*"), game.join(race.url, "Mina")]);
    await game.onField();
    await race.guess();
    await page.clock.runFor(2000);
    await expectRivalAt(game, 1);
  });
}

test("a wrong clock on the device changes no countdown", async ({ page, game, post }) => {
  const race = await raceWithRival(post, { time_limit: 3000 });
  await page.clock.install({ time: "2031-01-01" });
  await game.join(race.url, "Mina");
  await game.onField();
  await page.clock.setSystemTime("2001-01-01");
  await page.clock.runFor(1000);
  await expect(page.getByRole("timer")).toHaveText(/^4[89]:\d\d$/);
});

test("a seat's game link opens the room, and leaves no key in the address", async ({
  page,
  game,
  post,
}) => {
  const race = await raceWithRival(post);
  await race.guess();
  await page.goto(`/#game=${race.id}`);
  await expect(page).toHaveURL(race.url);
  await expect(game.log).toHaveCount(1);
  await game.follow("Game");
  await expect(game.button("Hint")).toBeEnabled();
});

test("a room that expires says so, to those in it and in the list", async ({ page, game }) => {
  const server = await startServer("--ttl", "1s");
  try {
    await page.goto(`${server.url}/#new=race`);
    await page.getByLabel("I will host").check();
    await game.button("Make a link").click();
    await game.expectText("main", "This room has expired, or its code is wrong.");
    await game.follow("My games");
    await expect(page.getByRole("link", { name: /^Race · \w{10} Expired$/ })).toBeVisible();
  } finally {
    await server.stop();
  }
});
