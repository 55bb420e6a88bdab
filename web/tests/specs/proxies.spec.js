// The page behind proxies that do more than pass requests on.

import { expect, stopTime, test } from "../support/fixtures.js";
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

test("a stream that a proxy buffers gives way to polling", async ({ page, game, server, post }) => {
  const { code } = await post("/rooms", { start: "now" });
  const streams = [];
  const proxy = await startMeddlingProxy(server.url, ({ url }, response) => {
    if (!url.includes("/events")) return false;
    response.writeHead(200, { "Content-Type": "text/event-stream" }).write("id: 1\ndata: {");
    return streams.push(url);
  });
  try {
    await stopTime(page);
    await Promise.all([
      page.waitForResponse("**/events?*"),
      page.goto(`${proxy.url}/#room=${code}`),
    ]);
    // The page's clock stands still but for these three seconds.
    for (const [index, name] of ["Jun", "Sol"].entries()) {
      await post(`/rooms/${code}/players`, { name });
      for (let tenth = 0; tenth < 30; tenth++) await page.clock.runFor(100);
      await expect(game.standings).toHaveCount(index + 1);
    }
    expect(streams).toEqual([`/rooms/${code}/events?players=changed`]);
  } finally {
    proxy.stop();
  }
});
