// How long a phone on a slow connection waits for a game. docs/performance.md has the figures.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "./support/programs.js";
import { startServer } from "./support/servers.js";

const ROUNDS = 9;
const BYTES_PER_SECOND = 1_600_000 / 8;
const SLOW_CONNECTION = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_PER_SECOND,
  uploadThroughput: BYTES_PER_SECOND,
};
const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

/** Runs in the page. The time counts from the start of the navigation. */
function noteWhenReady() {
  window.ready = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector("[data-status=playing], .opblock")) resolve(performance.now());
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/** Opens `url` in a new tab. Requests and bytes are counted until the network is quiet. */
async function visit(context, url) {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const sizes = [];
  devTools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    if (encodedDataLength > 0) sizes.push(encodedDataLength);
  });
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_CONNECTION);
  await page.addInitScript(noteWhenReady);
  await page.goto(url, { waitUntil: "networkidle" });
  const ms = await page.evaluate(() => window.ready);
  await page.close();
  return { ms, requests: sizes.length, bytes: sizes.reduce((sum, size) => sum + size, 0) };
}

function summarise(visits) {
  const sorted = (figure) => visits.map((visit) => visit[figure]).sort((a, b) => a - b);
  const median = (figure) => sorted(figure)[Math.floor(visits.length / 2)];
  return {
    "median ms": Math.round(median("ms")),
    "slowest ms": Math.round(sorted("ms").at(-1)),
    requests: median("requests"),
    kB: Math.round(median("bytes") / 100) / 10,
  };
}

const server = await startServer();
const browser = await chromium.launch(chromiumOptions());
try {
  const [first, second, docs] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const context = await browser.newContext(PHONE);
    first.push(await visit(context, server.url));
    second.push(await visit(context, server.url));
    if (round === 0) docs.push(await visit(context, `${server.url}/docs`));
    await context.close();
  }
  console.table({
    "first visit": summarise(first),
    "second visit": summarise(second),
    "/docs, once": summarise(docs),
  });
} finally {
  await browser.close();
  await server.stop();
}
