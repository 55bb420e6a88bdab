import { expect, test } from "../support/fixtures.js";
import { confirm, expectFigures, expectRecordOf } from "../support/players.js";
import {
  HOSTING,
  LEAGUES,
  MOVES_AND_HINTS,
  PLAYER,
  RELEASE_2_0,
  store,
  TOGETHER,
  VERSION_1,
} from "../support/storage.js";

test("version 1 of the stored data opens", async ({ page, game, prepareGame }) => {
  const url = await prepareGame({ length: 4, zero: "never", secret: "1234" }, ["5678"]);
  await store(page, JSON.parse(VERSION_1.replaceAll("GAME_ID", url.split("=")[1])));
  await game.open(url);
  await expect(game.button("1: 정답에 있음")).toBeVisible();
  await game.expectStats(4, 3, "9.0", 5);
  await game.play("1234");
  await game.expectStats(5, 4, "7.3", 2);
  await game.open();
  await expect(page.locator(".rule-set")).toHaveText("4자리 · 0 제외");
  await expect(page.locator(".attempt-limit")).toHaveText("/9");
  await page.goto("/#helper");
  await expect(page.locator("#candidate-count")).toHaveText("남은 후보 210개");
});

test("version 1 of the stored moves, hints and limit opens", async ({
  page,
  game,
  prepareGame,
}) => {
  const url = await prepareGame({}, ["134"]);
  const id = url.split("=")[1];
  await store(page, JSON.parse(MOVES_AND_HINTS.replaceAll("GAME_ID", id)));
  await store(page, { "number-baseball.stats.v1": { open: [id] } });
  await game.open(url);
  await expect(page.locator(".hint")).toContainText("256 210 secrets left");
  await game.play("280");
  await game.expectStats(1, 1, "2.0", 2);
  await page.goto("/#helper");
  await expect(page.locator(".helper summary").first()).toContainText("7 attempts");
});

test("version 1 of the stored rooms, games and days opens", async ({
  page,
  game,
  post,
  prepareGame,
}) => {
  const { code, host_key } = await post("/rooms");
  const id = (await prepareGame({}, ["134"])).split("=")[1];
  const text = TOGETHER.replace("ROOM_CODE", code).replace("HOST_KEY", host_key);
  await store(page, JSON.parse(text.replace("GAME_ID", id)));
  await page.goto("/#mine");
  await expect(page.getByRole("link", { name: /^Solo game .* 1 attempt/ })).toBeVisible();
  await page.getByRole("link", { name: /^Race Waiting/ }).click();
  await game.button("Start the race").click();
  await expect(game.standings.locator("bdi")).toHaveText(["민아"]);
  await game.follow("Daily");
  await game.expectStats(2, 2, 0, 2);
});

test("version 1 of the stored level, sound, rounds and challenges opens", async ({
  page,
  game,
  post,
}) => {
  const { code, host_key } = await post("/rooms");
  await post(`/rooms/${code}/finish`, {}, host_key);
  const next = await post(`/rooms/${code}/rematch`, {}, host_key);
  await store(page, JSON.parse(HOSTING.replace("ROOM_CODE", next.code)));
  await page.goto("/#new=computer");
  await expect(page.getByLabel("Perfect")).toBeChecked();
  await page.goto("/#room=7KQ2MX9D4B");
  await expect(game.standings).toHaveText([/^1민아1:052238 1B1S 280 0B3S/]);
  await game.join(`/#room=${next.code}`, "Jun");
  await expect(page.getByLabel("Sound and vibration")).not.toBeChecked();
  await expect(page.getByRole("link", { name: "Round 1" })).toHaveAttribute("href", /3XH0T5R8WA/);
});

test("version 1 of the stored player, and of what was set aside, opens", async ({
  page,
  game,
  post,
}) => {
  const { key } = await post("/players", { name: "민아" });
  await store(page, JSON.parse(PLAYER.replace("PLAYER_KEY", key)));
  await page.goto("/#me");
  await expectRecordOf(game, "민아");
  await expectFigures(game, [1, 1, 0, 1], [2, 1, "4.0", 4]);
  await confirm(game, "Sign out");
  await expect(page.getByLabel("Your name")).toHaveValue("Jun");
  await game.open();
  await game.expectStats(1, 1, "6.0", 6);
});

test("version 1 of the stored leagues opens", async ({ page, game, post }) => {
  const { code, host_key } = await post("/leagues", { name: "3학년 2반" });
  await store(page, JSON.parse(LEAGUES.replace("LEAGUE_CODE", code).replace("HOST_KEY", host_key)));
  await page.goto("/#mine");
  await page.getByRole("link", { name: "3학년 2반 You are its host" }).click();
  await game.press("Lock");
  await expect(game.button("Unlock")).toBeVisible();
});

test("what release 2.0 stores opens", async ({ page, game, post, prepareGame }) => {
  const url = await prepareGame({}, ["238", "456"]);
  const { key } = await post("/players", { name: "민아" });
  const { code, host_key } = await post("/rooms");
  await post(`/rooms/${code}/finish`, {}, host_key);
  const rematch = await post(`/rooms/${code}/rematch`, {}, host_key);
  const text = RELEASE_2_0.replaceAll("GAME_ID", url.split("=")[1])
    .replaceAll("RECORD_ID", `r${key.slice(8, 16)}`)
    .replace("PLAYER_KEY", key)
    .replace("ROOM_CODE", rematch.code);
  await store(page, JSON.parse(text));

  await game.open(url);
  await expect(page.locator(".hint")).toContainText("4, 5 and 6 are out");
  await expect(page.getByRole("button", { name: /^1: .*not/i })).toBeVisible();
  await page.goto("/#helper");
  await expect(page.locator("#candidate-count")).toContainText("252");
  await page.goto("/#worksheet");
  await expect(page.getByRole("textbox").first()).toHaveValue("3학년 2반");
  await page.goto(`/#room=${rematch.code}`);
  await expect(page.getByRole("link", { name: "Round 1" })).toHaveAttribute("href", /3XH0T5R8WA/);
  await page.goto("/#me");
  await expectRecordOf(game, "민아");
  await expectFigures(game, [0, 0, 0, 0], [1, 1, "2.0", 2]);
  await confirm(game, "Sign out");
  await expect(page.getByLabel("Your name")).toHaveValue("Jun");
  await game.open();
  await expect(page.locator(".attempt-limit")).toHaveText("/9");
});
