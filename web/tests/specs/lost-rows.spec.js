// What a member or a host is shown when the key that they had is no longer theirs.

import { expect, test } from "../support/fixtures.js";
import { codeOf, hostSeries, joinLeague, newMember, rowsOf } from "../support/leagues.js";
import { confirm, expectRecordOf, keyOf } from "../support/players.js";

async function asHost(page, { code, host_key }, method, path, data) {
  const headers = { "Room-Key": host_key };
  return (await page.request.fetch(`/leagues/${code}${path}`, { method, data, headers })).json();
}

async function openHandover(page, league) {
  const { token } = await asHost(page, league, "POST", "/members/1/handover");
  await page.goto(`/#league=${league.code}&member=1&handover=${token}`);
}

async function replaceKeyElsewhere(game) {
  const replace = async (key) =>
    (await game.page.request.post("/me/key", { headers: { "Player-Key": key } })).json();
  await replace((await replace(await keyOf(game))).key);
}

test("a stranger at a locked league is told how to get a row back", async ({
  page,
  game,
  post,
}) => {
  const league = await post("/leagues", { name: "Class" });
  await asHost(page, league, "PATCH", "", { locked: true });
  await page.goto(`/#league=${league.code}`);
  await game.expectText(".about", "ask the host to hand your row over");
});

test("a pupil with a second row is warned, and can sign out to take the first", async ({
  page,
  game,
  post,
  server,
}) => {
  const league = await post("/leagues", { name: "Class", kind: "series" });
  await newMember(server.url, league.code, "Mina");
  await joinLeague(game, `/#league=${league.code}`, "Mina 2");
  await game.press("Play round 1");
  await game.onField();
  await game.play("280");
  await openHandover(page, league);
  await game.expectText(".card", "Your own row, Mina 2, goes");
  await game.press("Continue");
  await game.expectText(".problem", "or sign out and continue");
  await confirm(game, "Sign out");
  await game.press("Continue");
  await expect(page.locator(".league-rows .mine .name")).toHaveText("Mina");
});

test("a daily row that has today's result says so to its new player", async ({
  page,
  game,
  post,
  server,
}) => {
  const league = await post("/leagues", { name: "Family" });
  const play = await newMember(server.url, league.code, "Mina");
  await page.goto("/");
  const today = await page.evaluate(() => new Date().toLocaleDateString("sv"));
  await play(Array(9).fill("9876"), today);
  await openHandover(page, league);
  await game.press("Continue");
  await game.expectText(".about", "already has today’s result");
  await expect(game.button("Play today’s puzzle")).toHaveCount(0);
});

test("a device whose key was replaced offers no hosting", async ({ page, game, server }) => {
  await hostSeries(game, "Class", 3);
  await newMember(server.url, codeOf(game), "Jun");
  await expect(rowsOf(game)).toHaveCount(1);
  await replaceKeyElsewhere(game);
  await page.reload();
  await expect(page.locator(".lost-key")).toBeVisible();
  await expect(rowsOf(game)).toHaveCount(1);
  await expect(page.locator("[data-text=deleteLeague], .league-rows button")).toHaveCount(0);
});

test("a round goes on with no false news when the key is replaced", async ({
  page,
  game,
  post,
}) => {
  const { code } = await post("/leagues", { name: "Class", kind: "series" });
  await joinLeague(game, `/#league=${code}`, "Mina");
  await game.press("Play round 1");
  await game.onField();
  await replaceKeyElsewhere(game);
  await game.play("280");
  await expect(rowsOf(game)).toHaveText([/12$/]);
  await expect(page.locator("#outcome")).not.toContainText("no longer a member");
});

test("deleting a record keeps its host keys, also where another's results were set aside", async ({
  page,
  game,
  post,
}) => {
  const { key } = await post("/players", { name: "Jun" });
  await game.open();
  await game.play("280");
  await page.goto(`/#player=${key}`);
  await game.press("Continue without them");
  await expectRecordOf(game, "Jun");
  const made = await page.request.post("/leagues", {
    data: { name: "Class" },
    headers: { "Player-Key": key },
  });
  await confirm(game, "Delete my record");
  await expect(game.button("Start my record")).toBeVisible();
  await page.goto(`/#league=${(await made.json()).code}`);
  await game.press("Lock");
  await expect(game.button("Unlock")).toBeVisible();
});
