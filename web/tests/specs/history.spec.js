import { execFileSync } from "node:child_process";
import { expect, PHONE, test } from "../support/fixtures.js";
import { audit } from "../support/looks.js";
import { apiPlayer, keyOf, signUp } from "../support/players.js";
import { BINARY, startServer } from "../support/servers.js";

test("the history is paged and filtered, and each result opens its review", async ({
  openBrowser,
  server,
  post,
}) => {
  const game = await openBrowser({ ...PHONE, colorScheme: "dark", baseURL: server.url });
  const { page } = game;
  await page.goto("/#history");
  await expect(game.button("Start my record")).toBeVisible();
  await signUp(game, "Mina");
  await game.follow("History");
  await game.expectText(".card", "Nothing here yet.");

  const play = await apiPlayer(game, server.url);
  const { code, host_key } = await post("/rooms", { start: "now" });
  await play(["134", "238", "280"], { path: `/rooms/${code}/players` });
  await post(`/rooms/${code}/finish`, {}, host_key);
  for (let games = 0; games < 104; games++) await play(["280"]);
  await page.reload();
  const results = page.locator("summary");
  await expect(results).toHaveCount(100);
  await play(["280"]);
  await page.route("**/me/results?*", (route) => route.abort());
  await game.press("Show older results");
  await game.expectText("[role=alert]", "cannot be reached");
  await page.unrouteAll();
  await game.press("Show older results");
  await expect(results).toHaveCount(105);
  await expect(game.button("Show older results")).toBeHidden();

  await page.getByLabel("Kind of game").selectOption("Race");
  await expect(results).toHaveText([/^Race Won · 3 attempts · place 1 of 1/]);
  await results.click();
  await expect(page.locator(".judgement")).toHaveCount(3);
  await audit(page, "the history");
});

test("10,000 results are downloaded whole, and the terminal writes the same CSV", async ({
  page,
  game,
}, testInfo) => {
  test.slow();
  const server = await startServer("--fixed-secret", "012", "--games-per-hour", "0");
  try {
    await signUp(game, "Mina", server.url);
    const play = await apiPlayer(game, server.url);
    const playMany = async () => {
      for (let games = 0; games < 1000; games++) await play(["012"]);
    };
    await Promise.all(Array.from({ length: 10 }, playMany));
    await play(["034", "012"], { hard: false, max_attempts: 5 });

    const data = JSON.parse(await game.download("Download my data"));
    expect(new Set(data.results.map((result) => result.game)).size).toBe(10_000);
    expect(data.progress.months.reduce((sum, { played }) => sum + played, 0)).toBe(10_001);

    await game.follow("History");
    await page.getByLabel("Kind of game").selectOption("Duel");
    const csv = await game.download("Download all as CSV");
    const rows = csv.trimEnd().replaceAll('"', "").split("\r\n");
    expect(rows).toHaveLength(10_001);
    expect(rows[1]).toMatch(/Z,solo,3,anywhere,false,false,5,solved,2,0,'012,'034 012,{7}$/);

    const options = { env: { XDG_CONFIG_HOME: testInfo.outputPath() }, maxBuffer: 10_000_000 };
    execFileSync(BINARY, ["login", `${server.url}/#player=${await keyOf(game)}`], options);
    const written = execFileSync(BINARY, ["me", "--history", "--csv"], options).toString();
    expect(written === csv).toBe(true);
  } finally {
    await server.stop();
  }
});
