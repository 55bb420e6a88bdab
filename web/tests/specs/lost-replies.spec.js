// The server does what it is asked, and every reply to that request is lost.

import { expect, loseReply, runUntil, stopTime, test } from "../support/fixtures.js";

test.beforeEach(async ({ page, game }) => {
  await stopTime(page);
  await game.open();
  await game.play("134");
});
test.afterEach(({ page }) => page.unrouteAll({ behavior: "ignoreErrors" }));

test("a give-up shows and counts as one", async ({ page, game }) => {
  await page.route("**/give-up", loseReply);
  await game.giveUp();
  await runUntil(page, (soon) => expect(game.outcome).toContainText("You gave up", soon));
  await expect(game.notice).toBeEmpty();
  await game.expectStats(1, 0, "–", "–");
});

test("a hint that was charged is shown", async ({ page, game, post, prepareGame }) => {
  await page.route("**/hints", loseReply);
  await game.press("Hint");
  await runUntil(page, (soon) => expect(page.locator(".hint")).toBeVisible(soon));
  await expect(page.locator(".hint")).toContainText("1, 3 and 4 are out");
  await game.press("Hint");
  const twin = (await prepareGame({}, ["134"])).split("=")[1];
  const { guess } = await post(`/games/${twin}/hints`);
  await expect(page.locator(".hint")).toContainText(`${guess} 210 secrets left`);
  await expect(game.notice).toBeEmpty();
  expect((await game.onServer()).hints_used).toBe(1);
});

test("a win shows and counts", async ({ page, game }) => {
  await page.route("**/guesses", loseReply);
  await game.enter("280");
  await runUntil(page, (soon) => expect(game.outcome).toBeVisible(soon));
  await expect(game.notice).toBeEmpty();
  await game.expectStats(1, 1, "2.0", 2);
});

test("a win counts though its tab was closed first", async ({ page, game, openTab }) => {
  await page.route("**/guesses", loseReply);
  await Promise.all([page.waitForEvent("requestfailed"), game.enter("280")]);
  await page.goto("about:blank");
  const next = await openTab("/");
  await next.expectStats(1, 1, "2.0", 2);
  await next.reload();
  await next.expectStats(1, 1, "2.0", 2);
});

for (const [fate, handler, truth] of [
  ["went through", loseReply, ""],
  ["never arrived", (route) => route.abort(), /^Giving up did not go through/],
]) {
  test(`the page claims nothing of a give-up that ${fate} until it can read the game`, async ({
    page,
    game,
  }) => {
    const reading = `**/games/${game.id}`;
    await page.route("**/give-up", handler);
    await page.route(reading, (route) => route.abort());
    await game.giveUp();
    await runUntil(page, (soon) => expect(game.notice).toContainText("not known yet", soon));
    await page.unroute(reading);
    await runUntil(page, (soon) => expect(game.notice).toHaveText(truth, soon));
    await expect(game.outcome).toBeVisible({ visible: truth === "" });
  });
}

test("an error goes once the game has moved on elsewhere", async ({ page, game, post }) => {
  await page.route("**/hints", (route) => route.abort());
  await game.press("Hint");
  await runUntil(page, (soon) => expect(game.notice).toContainText("There is no hint.", soon));
  await post(`/games/${game.id}/give-up`);
  await game.refocus();
  await expect(game.outcome).toBeVisible();
  await expect(game.notice).toBeEmpty();
});

test("a later request's failure takes the place of an earlier one's", async ({ page, game }) => {
  await page.route("**/games/**", (route) => route.abort());
  await game.press("Hint");
  await runUntil(page, (soon) => expect(game.notice).toContainText("hint has not come", soon));
  await game.giveUp();
  await runUntil(page, (soon) => expect(game.notice).toContainText("not known yet", soon));
  for (let second = 0; second < 12; second++) {
    await page.clock.runFor(1000);
    expect(await game.notice.textContent()).toContain("not known yet");
  }
});
