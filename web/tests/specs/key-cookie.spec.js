// The cookie that gives the key back after the browser has deleted the page's storage.

import { expect, test } from "../support/fixtures.js";
import { joinLeague } from "../support/leagues.js";
import { confirm, expectRecordOf, keyOf, profileOf, signUp } from "../support/players.js";
import { startHttpsProxy, startOtherSite, startPrefixProxy } from "../support/servers.js";
import { wipeStorage } from "../support/storage.js";

const cookiesOf = ({ page }) => page.context().cookies();

async function expectCookieWithKey(game) {
  const key = await keyOf(game);
  await expect.poll(() => cookiesOf(game)).toMatchObject([{ value: key }]);
  return (await cookiesOf(game))[0];
}

/** Tries every way that a script has to the cookie's routes, and gives all that it could read. */
const attack = (page, url, key) =>
  page.evaluate(
    async ([url, key]) => {
      const headers = { "Player-Key": key };
      const tries = ["GET", "PUT", "DELETE"].flatMap((method) =>
        ["include", "omit"].map((credentials) => fetch(url, { method, credentials, headers })),
      );
      tries.push(
        ...["cors", "no-cors"].map((mode) => fetch(url, { mode, credentials: "include" })),
      );
      const texts = tries.map((reply) => reply.then((it) => it.text()).catch(() => ""));
      return [document.cookie, ...(await Promise.all(texts))].join();
    },
    [url, key],
  );

test("a browser that has deleted its storage is the same player, from the first game on", async ({
  page,
  game,
  post,
}) => {
  const { code } = await post("/leagues", { name: "Class", kind: "series" });
  await joinLeague(game, `/#league=${code}`, "Mina");
  await expect(game.button("Play round 1")).toBeVisible();
  const cookie = await expectCookieWithKey(game);
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: "Strict", path: "/page" });
  expect(Math.round((cookie.expires - Date.now() / 1000) / 86_400)).toBe(400);

  await wipeStorage(page);
  await page.goto(`/#league=${code}`);
  await expect(game.button("Play round 1")).toBeVisible();
  await wipeStorage(page);
  await game.open();
  await game.play("280");
  expect(await profileOf(game)).toMatchObject({ name: "Mina", results: [{}], imports: [] });
});

test("each visit renews the cookie, a new key follows, and signing out removes it", async ({
  page,
  game,
  context,
}) => {
  await signUp(game, "Mina");
  await expectCookieWithKey(game);
  await context.clearCookies();
  await page.reload();
  const { value: old } = await expectCookieWithKey(game);
  await confirm(game, "Replace the key");
  await expect.poll(() => keyOf(game)).not.toBe(old);
  await expectCookieWithKey(game);
  await game.press("Close");

  // A sign-out with no connection is completed at the next visit, and not undone by it.
  await page.route("**/page/key", (route) => route.abort());
  await confirm(game, "Sign out");
  await expect(game.button("Start my record")).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect.poll(() => cookiesOf(game)).toEqual([]);
  await wipeStorage(page);
  await game.open();
  expect(await keyOf(game)).toBeFalsy();
});

test("a sign-out without a connection is completed when that returns", async ({
  game,
  context,
}) => {
  await signUp(game, "Mina");
  await expectCookieWithKey(game);
  await context.setOffline(true);
  await confirm(game, "Sign out");
  await expect(game.button("Start my record")).toBeVisible();
  await context.setOffline(false);
  await expect.poll(() => cookiesOf(game)).toEqual([]);
});

test("no new record overwrites a cookie that could not be read", async ({ page, game }) => {
  await signUp(game, "Mina");
  await expectCookieWithKey(game);
  await wipeStorage(page);
  await page.route("**/page/key", (route) => route.abort());
  await page.goto("/#me");
  await page.getByLabel("Your name").fill("Mina 2");
  await game.press("Start my record");
  await game.expectText(".problem", "cannot be reached");
  await page.unrouteAll();
  await game.press("Start my record");
  await expectRecordOf(game, "Mina");
});

test("behind a prefix the cookie stays under it, and another origin neither reads nor sets it", async ({
  page,
  game,
  server,
  post,
}) => {
  const [proxy, site] = [await startPrefixProxy(server.url, "/games/ball"), await startOtherSite()];
  const base = `${proxy.url}/games/ball`;
  try {
    await signUp(game, "Mina", base);
    const { value: key, path } = await expectCookieWithKey(game);
    expect(path).toBe("/games/ball/page");

    const stranger = await post("/players", { name: "Stranger" });
    await page.goto(`${site.url}${path}/`);
    await page.evaluate((key) => (document.cookie = `baseball-key=${key}`), stranger.key);
    for (const url of [base, base.replace("127.0.0.1", "plain-http.test")])
      expect(await attack(page, `${url}/page/key`, stranger.key)).not.toContain(key);
    expect(await cookiesOf(game)).toMatchObject([{ value: key }]);

    await wipeStorage(page, base);
    await page.goto(`${base}/#me`);
    await expectRecordOf(game, "Mina");
  } finally {
    [proxy, site].forEach(({ stop }) => stop());
  }
});

test("over HTTPS a neighbouring host cannot plant a key, even where there is none", async ({
  server,
  post,
  openBrowser,
}) => {
  const proxy = await startHttpsProxy(server.url);
  const [url, game] = [proxy.urlOf("game"), await openBrowser({ ignoreHTTPSErrors: true })];
  try {
    const stranger = await post("/players", { name: "Stranger" });
    await game.page.goto(proxy.urlOf("pupils"));
    await game.page.evaluate((key) => {
      for (const name of ["baseball-key", "__Host-Http-baseball-key"])
        document.cookie = `${name}=${key}; Domain=school.test; Path=/; Secure`;
    }, stranger.key);
    await attack(game.page, `${url}/page/key?https`, stranger.key);
    await game.open(url);
    expect(await keyOf(game)).toBeFalsy();

    await game.page.context().clearCookies();
    await signUp(game, "Mina", url);
    const { value: key, secure } = await expectCookieWithKey(game);
    await game.page.goto(proxy.urlOf("pupils"));
    expect([secure, (await attack(game.page, `${url}/page/key?https`, "")).includes(key)]).toEqual([
      true,
      false,
    ]);
    await wipeStorage(game.page, url);
    await game.page.goto(`${url}/#me`);
    await expectRecordOf(game, "Mina");
  } finally {
    proxy.stop();
  }
});
