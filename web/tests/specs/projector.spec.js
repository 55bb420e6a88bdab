import { expect, test } from "../support/fixtures.js";
import { codeOf, hostSeries, newMember, rowsOf } from "../support/leagues.js";
import { outOfView } from "../support/looks.js";

test.use({ viewport: { width: 1280, height: 720 } });

test("a projector shows the code large, and at the end all 50 players", async ({
  page,
  game: host,
  post,
  server,
}) => {
  await host.hostOnBigScreen();
  await host.expectText(
    ".code-banner",
    `Open ${new URL(server.url).host}, press ☰ and enter the code.`,
  );
  await expect(page.locator(".code-banner .code")).toHaveCSS("font-size", "64px");
  await expect
    .poll(() => outOfView(page, [".code-banner", "[data-text=linkIsLocal]", ".qr svg"]))
    .toEqual([]);
  const games = [];
  for (let seat = 1; seat <= 50; seat++) {
    games.push(await post(`/rooms/${host.code}/players`, { name: `Christopher ${seat}` }));
  }
  await expect(host.standings).toHaveCount(50);

  await host.button("Start the race").click();
  await expect(host.state).toHaveText("Under way");
  for (const guess of [...Array(7).fill("134"), "280"]) {
    await Promise.all(games.map(({ id }) => post(`/games/${id}/guesses`, { guess })));
  }
  await host.expectText(".room-state", "Finished");
  await expect.poll(() => outOfView(page, [".players li"])).toEqual([]);
  const isCut = (names) => names.some((name) => name.scrollWidth > name.clientWidth);
  expect(await page.locator(".players .name").evaluateAll(isCut)).toBe(false);
  await page.getByLabel("Show guesses").check();
  await expect(host.standings.first().locator(".guesses")).toBeVisible();
});

async function expectScreenFilled({ page }, leastFontSize) {
  await expect.poll(() => outOfView(page, [".players li"])).toEqual([]);
  const { bottom, fontSize, isCut } = await page.locator(".players .name").evaluateAll((names) => ({
    bottom: Math.max(...names.map((name) => name.parentElement.getBoundingClientRect().bottom)),
    fontSize: parseFloat(getComputedStyle(names[0]).fontSize),
    isCut: names.some((name) => name.scrollWidth > name.clientWidth),
  }));
  expect(bottom).toBeGreaterThan(0.7 * 720);
  expect(fontSize).toBeGreaterThanOrEqual(leastFontSize);
  expect(isCut).toBe(false);
}

for (const [pupils, leastFontSize] of [
  [5, 40],
  [8, 28],
  [16, 20],
  [24, 18],
]) {
  const names = Array.from({ length: pupils }, (_, index) => `Christopher ${index}`);

  test(`${pupils} pupils fill a race's screen`, async ({ game: host, post }) => {
    await host.hostOnBigScreen();
    const games = [];
    for (const name of names) games.push(await post(`/rooms/${host.code}/players`, { name }));
    await host.press("Start the race");
    await expect(host.state).toHaveText("Under way");
    for (const guess of ["820", "280"]) {
      await expectScreenFilled(host, leastFontSize);
      await Promise.all(games.map(({ id }) => post(`/games/${id}/guesses`, { guess })));
    }
    await host.expectText(".room-state", "Finished");
    await expectScreenFilled(host, leastFontSize);
  });

  test(`${pupils} pupils fill a series' screen`, async ({ game: host, server }) => {
    await hostSeries(host, "Class", 5);
    for (const name of names) await newMember(server.url, codeOf(host), name);
    await expect(rowsOf(host)).toHaveCount(pupils);
    await expectScreenFilled(host, leastFontSize);
  });
}
