// A player, a league or a room is made once, though the reply is lost.

import { expect, loseReply, test } from "../support/fixtures.js";
import { expectRecordOf, profileOf } from "../support/players.js";

/** Loses every reply to `route`, and lists what the server has made. */
async function loseReplies(page, route) {
  const made = new Set();
  const note = async (response) => {
    const { key, code } = await response.json();
    made.add(key ?? code);
  };
  let isLosing = true;
  await page.route(route, async (request) => {
    const response = await request.fetch();
    await note(response);
    await (isLosing ? request.abort() : request.fulfill({ response }));
  });
  return { made, stop: () => (isLosing = false) };
}

test("a league whose reply was lost is not made again after a reload", async ({ page, game }) => {
  const { made, stop } = await loseReplies(page, "**/leagues");
  async function makeLeague() {
    await page.getByLabel("The league’s name").fill("Office");
    await page.getByLabel("Your name").fill("Mina");
    await game.press("Make the league");
  }
  await page.goto("/#new=league");
  await makeLeague();
  await game.expectText(".problem", "cannot be reached");
  stop();
  await page.reload();
  await makeLeague();
  await expect(page.locator(".league-rows .name")).toHaveText(["Mina"]);
  expect(made.size).toBe(1);

  await page.goto("/#new=league");
  await makeLeague();
  await expect.poll(() => made.size).toBe(2);
});

test("a record and a room are made once too", async ({ page, game }) => {
  const players = await loseReplies(page, "**/players");
  await page.goto("/#me");
  await page.getByLabel("Your name").fill("Mina");
  await game.press("Start my record");
  await game.expectText(".problem", "cannot be reached");
  players.stop();
  await game.press("Start my record");
  await expectRecordOf(game, "Mina");
  expect(players.made.size).toBe(1);
  await page.unrouteAll();

  await page.route("**/rooms", loseReply, { times: 2 });
  await page.goto("/#new=race");
  await page.getByLabel("Your name").press("Enter");
  await expect(game.standings).toHaveCount(1);
  expect((await profileOf(game)).hosting).toHaveLength(1);
});
