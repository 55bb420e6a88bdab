import { expect, test } from "../support/fixtures.js";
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
