// Release 1.2 kept hard mode under keys of its own. They are folded into version 2 of the others.

import { expect, test } from "../support/fixtures.js";
import { confirm, expectRecordOf, profileOf } from "../support/players.js";
import { HARD, MOVES_AND_HINTS, PLAYER, read, store, VERSION_1 } from "../support/storage.js";

const RELEASED = { ...JSON.parse(VERSION_1), ...JSON.parse(MOVES_AND_HINTS), ...JSON.parse(HARD) };
const released = (name) => RELEASED[`number-baseball.${name}`];
const FOLDED = /\.(player|stats|settings|helper|hard|hard-stats|helper-hard|helper-limit)\.v1$/;
const foldedKeysIn = async (page) =>
  (await page.evaluate(() => Object.keys(localStorage))).filter((key) => FOLDED.test(key));

test("every folded key arrives whole, and is then gone", async ({ page }) => {
  const hardStats = { ...released("hard-stats.v1"), open: ["HARD_GAME"] };
  await store(page, { ...RELEASED, "number-baseball.hard-stats.v1": hardStats });
  // A game that the server does not know would leave the open ones.
  await page.route("**/games/*", (route) => route.abort());
  await page.goto("/#helper");
  await expect(page.locator("#candidate-count")).toBeVisible();

  expect(await read(page, "number-baseball.stats.v2")).toMatchObject({
    open: [{ game: "GAME_ID" }, { game: "HARD_GAME" }],
    batches: [{ tallies: { ...released("stats.v1").tallies, ...hardStats.tallies } }],
  });
  expect(await read(page, "number-baseball.settings.v2")).toEqual({
    language: "ko",
    options: { ...released("settings.v1").options, hard: true },
  });
  expect(await read(page, "number-baseball.helper.v2")).toEqual({
    options: { ...released("helper.v1").rules, max_attempts: 7, hard: true },
    entries: released("helper.v1").entries,
  });
  expect(await foldedKeysIn(page)).toEqual([]);
});

test("where storage is full, the old keys stay and are still read", async ({ page, game }) => {
  await store(page, JSON.parse(HARD));
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota is exceeded", "QuotaExceededError");
    };
  });
  await game.open();
  await game.reload();
  await game.expectStats(2, 1, "5.0", 5);
  expect(await foldedKeysIn(page)).toHaveLength(3);
});

test("hard games that were set aside come back at the sign-out", async ({ page, game, post }) => {
  const { key } = await post("/players", { name: "민아" });
  const stored = JSON.parse(PLAYER.replace("PLAYER_KEY", key));
  stored["number-baseball.set-aside.v1"][0].hardStats = released("hard-stats.v1");
  await store(page, stored);
  await page.goto("/#me");
  await expectRecordOf(game, "민아");
  await confirm(game, "Sign out");
  await game.open();
  await game.expectStats(1, 1, "6.0", 6);
  await page.getByLabel("Rules to show").selectOption({ label: "3 digits · hard mode" });
  await game.expectStats(2, 1, "5.0", 5);
});

test("games that a tab of 1.2 has counted since the migration are added", async ({
  page,
  game,
}) => {
  await game.open();
  await game.play("134", "280");
  await game.expectStats(1, 1, "2.0", 2);
  const tally = { played: 2, attempts: 1, best: 1, histogram: [1] };
  await store(page, { "number-baseball.stats.v1": { tallies: { "3-anywhere-distinct": tally } } });
  await game.open();
  await game.reload();
  await game.expectStats(3, 2, "1.5", 1);
});

test("a player of 1.2 is not given their browser's games again, but gets one that was running", async ({
  page,
  game,
  post,
  prepareGame,
}) => {
  const { key } = await post("/players", { name: "민아" });
  const url = await prepareGame({}, ["134"]);
  const id = url.split("=")[1];
  const stored = JSON.parse(PLAYER.replace("PLAYER_KEY", key));
  const player = { ...stored["number-baseball.player.v1"], unkeyed: [id] };
  await store(page, {
    "number-baseball.player.v1": player,
    "number-baseball.stats.v1": { open: [id], tallies: player.tallies },
  });
  await game.open(url);
  await game.play("280");
  await expect.poll(async () => (await profileOf(game)).solo[0]?.played).toBe(3);
  await game.expectStats(3, 2, "3.0", 2);
  expect(await foldedKeysIn(page)).toEqual([]);
});
