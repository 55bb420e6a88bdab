import { test as base, expect } from "@playwright/test";
import { GamePage } from "./game-page.js";
import { startServer } from "./servers.js";

export { expect };

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

export const LONGER_THAN_A_DOUBLE_PRESS = 600;

/** Lists each time that a page throws, breaks its CSP or asks another host for anything. */
function watchForFaults(context) {
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    const local =
      /^(data:|blob:|http:\/\/(127\.0\.0\.1|plain-http\.test):|https:\/\/\w+\.school\.test:)/;
    if (!local.test(request.url())) faults.push(request.url());
  });
  return faults;
}

export const poster =
  (url) =>
  async (path, body = {}, key = "") => {
    const headers = key ? { Authorization: `Bearer ${key}` } : {};
    const reply = await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) });
    expect(reply.ok, `POST ${path}`).toBe(true);
    return reply.json();
  };

export const test = base.extend({
  /** Every three-digit game that allows it has the secret 280. */
  server: [
    async ({}, use) => {
      const server = await startServer("--fixed-secret", "280");
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  context: async ({ context }, use) => {
    const faults = watchForFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },

  /** Opens a page in another browser, which shares nothing with the first. */
  openBrowser: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      faults.push(watchForFaults(context));
      return new GamePage(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults.flat()).toEqual([]);
  },

  /** Calls the API as another program would. */
  post: ({ server }, use) => use(poster(server.url)),

  game: ({ page }, use) => use(new GamePage(page)),

  /** Opens a further tab of the same browser. */
  openTab: ({ context }, use) =>
    use(async (url) => {
      const tab = new GamePage(await context.newPage());
      await tab.open(url);
      return tab;
    }),

  /** Makes a game through the API, and returns the address of its page. */
  prepareGame: ({ post }, use) =>
    use(async (options, guesses = []) => {
      const { id } = await post("/games", options);
      for (const guess of guesses) await post(`/games/${id}/guesses`, { guess });
      return `/#game=${id}`;
    }),
});

/** A route handler that answers with an error of the API. */
export const refuseWith = (status, code) => (route) =>
  route.fulfill({ status, contentType: "application/problem+json", json: { status, code } });

/** Holds back the requests that match `url` until the returned function is called. */
export async function holdBack(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** Lets the requests that match `url` reach the server, and holds back their replies. */
export async function holdBackReplies(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, async (route) => {
    const response = await route.fetch();
    await released;
    await route.fulfill({ response });
  });
  return release;
}

/** A route handler that lets the request reach the server, and drops the reply. */
export const loseReply = (route) => route.fetch().then(() => route.abort());

/** Lets the page's pauses pass until `check` holds. */
export const runUntil = (page, check) =>
  expect(async () => {
    await page.clock.runFor(1000);
    await check({ timeout: 200 });
  }).toPass({ intervals: [50] });

/** Stops the page's clock and timers. `page.clock.runFor` moves them on. */
export async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}
