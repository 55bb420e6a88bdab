import { expect, stopTime, test } from "../support/fixtures.js";
import { startProxy } from "../support/servers.js";

/** To the server this is another release's asset, which is how that release would see ours. */
const ofAnotherRelease = (path) => path.replace(/assets\/\w+\//, "assets/0000000000000000/");

/** A proxy that lists the paths asked for. Its `route` may send a request elsewhere. */
const proxied = test.extend({
  gateway: async ({ server }, use) => {
    const gateway = { asked: [], route: (path) => path };
    const { url, stop } = await startProxy(server.url, (path) => {
      gateway.asked.push(path.replace(/^\/assets\/\w+/, "").replace(/[\da-f-]{36}/, "ID"));
      return gateway.route(path);
    });
    await use(Object.assign(gateway, { url }));
    stop();
  },
});

proxied(
  "a first visit is a few small files, and a second needs none",
  async ({ gateway, openTab }) => {
    const { page } = await openTab(gateway.url);
    const files =
      "/ /chunk.js /chunk.js /games /icon.svg /main.js /page.css /page/key /start.js".split(" ");
    const asked = [...new Set(gateway.asked)].map((path) => path.replace(/-\w+\.js$/, ".js"));
    expect(asked.sort()).toEqual(files);
    const sizes = await page.evaluate(() =>
      performance.getEntries().map((e) => e.transferSize ?? 0),
    );
    const bytes = sizes.reduce((sum, size) => sum + size);
    expect([bytes > 10_000, bytes <= 70_000], `${bytes} bytes`).toEqual([true, true]);

    gateway.asked.length = 0;
    await openTab(gateway.url);
    expect(gateway.asked).toEqual(["/", "/games"]);
  },
);

for (const [file, address] of [
  ["main.js", ""],
  ["page.css", ""],
  ["chunk-", ""],
  ["start-", ""],
  ["screen-", "#daily"],
  ["add-", "#daily"],
]) {
  proxied(
    `the page recovers when another release refuses ${file}`,
    async ({ page, game, gateway }) => {
      let refusals = 3;
      gateway.route = (path) =>
        path.includes(file) && refusals-- > 0 ? ofAnotherRelease(path) : path;
      await page.goto(`${gateway.url}/${address}`, { waitUntil: "commit" });
      await expect.poll(() => refusals).toBeLessThan(0);
      await expect(page.locator(".keypad")).toHaveCSS("display", "grid");
      await game.loaded();
      await game.play(address ? "2385" : "238");
    },
  );
}

proxied("a page whose files never come stops reloading, and says so", async ({ page, gateway }) => {
  await stopTime(page);
  gateway.route = ofAnotherRelease;
  await page.goto(gateway.url, { waitUntil: "commit" });
  await expect(async () => {
    await page.clock.runFor(4000);
    expect(await page.textContent("body")).toContain("The page could not be loaded.");
  }).toPass({ intervals: [100] });
  expect(gateway.asked.filter((path) => path === "/")).toHaveLength(9);
});

proxied("a tab that outlasts its release is offered a reload", async ({ page, game, gateway }) => {
  await game.open(gateway.url);
  await game.play("134");
  gateway.route = ofAnotherRelease;
  await page.getByRole("link", { name: "Helper" }).click();
  await expect(page.getByRole("alert")).toContainText("the page has been updated");
  gateway.route = (path) => path;
  await game.button("Reload").click();
  await expect(page.locator("#candidate-count")).toHaveText("720 secrets left");
  await page.getByRole("link", { name: "Game", exact: true }).click();
  await expect(game.log).toHaveCount(1);
});
