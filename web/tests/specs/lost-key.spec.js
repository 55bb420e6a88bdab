import { expect, loseReply, test } from "../support/fixtures.js";
import {
  addDevice,
  confirm,
  deviceLink,
  expectFigures,
  expectRecordOf,
  keyOf,
  profileOf,
  secondDevice,
  signUp,
} from "../support/players.js";
import { startServer } from "../support/servers.js";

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

test("a new key whose replies are all lost is asked for again at the next visit", async ({
  page,
  game,
  openTab,
}) => {
  await signUp(game, "Mina");
  const old = await keyOf(game);
  await page.route("**/me/key", loseReply);
  await confirm(game, "Replace the key");
  await game.expectText(".problem", "cannot be reached");
  await page.goto("about:blank");

  const tabs = await Promise.all([openTab("/"), openTab("/"), openTab("/")]);
  for (const tab of tabs) await tab.play("280");
  expect((await profileOf(tabs[0])).results).toHaveLength(3);
  await expect(tabs[0].page.locator(".lost-key")).toHaveCount(0);
  expect((await page.request.post("/me/key", { headers: { "Player-Key": old } })).status()).toBe(
    403,
  );
});

test("a tab that is late in storing a replaced key does not lose the record", async ({
  page,
  game,
  openTab,
}) => {
  await signUp(game, "Mina");
  const lateTab = await openTab("/");
  const old = await keyOf(game);
  await confirm(game, "Replace the key");
  await expect(page.getByLabel("Your link")).toBeVisible();
  const good = await keyOf(game);
  await lateTab.page.evaluate((old) => {
    const name = "number-baseball.player.v2";
    localStorage[name] = JSON.stringify({
      ...JSON.parse(localStorage[name]),
      key: old,
      oldKey: old,
    });
  }, old);
  await expect.poll(() => keyOf(lateTab)).toBe(good);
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
    expect(await deviceLink(game)).toMatch(/^https:\/\/ball.example\/#device=\w{48}$/);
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

    await addDevice(tablet, `${server.url}/#player=${await keyOf(game)}`, "Mina");
    await expectFigures(tablet, [0, 0, 0, 0], [2, 2, "1.5", 1]);
  } finally {
    await server.stop();
  }
});
