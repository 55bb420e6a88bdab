// The page behind proxies that do more than pass requests on.

import { expect, test } from "../support/fixtures.js";
import { startMeddlingProxy } from "../support/servers.js";

test("a race is run behind a proxy's own login", async ({ server, openBrowser }) => {
  const proxy = await startMeddlingProxy(
    server.url,
    ({ headers }, response) =>
      headers.authorization !== `Basic ${btoa("mina:hunter2")}` &&
      response.writeHead(401, { "WWW-Authenticate": "Basic" }).end(),
  );
  try {
    const game = await openBrowser({ httpCredentials: { username: "mina", password: "hunter2" } });
    await game.join(`${proxy.url}/#new=race`, "Mina");
    await game.button("Start the race").click();
    await game.onField();
  } finally {
    proxy.stop();
  }
});

test("a proxy's passing errors are tried again", async ({ page, game }) => {
  const statuses = [500, 521, 429];
  await page.route("**/rooms", (route) => route.fulfill({ status: statuses.pop() }), { times: 3 });
  await game.join("/#new=race", "Mina");
  await expect(game.standings).toHaveCount(1);
});
