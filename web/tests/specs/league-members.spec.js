// Joining a league, leaving it, and what a host can do for a member.

import { expect, holdBack, test } from "../support/fixtures.js";
import { hostSeries, joinLeague, newMember, rowsOf } from "../support/leagues.js";
import { confirm, keyOf, profileOf } from "../support/players.js";

test("a refused join leaves no player behind, and its name on nothing", async ({
  page,
  game,
  post,
  server,
}) => {
  const { code } = await post("/leagues", { name: "Class", kind: "series" });
  await newMember(server.url, code, "Mina");
  const made = [];
  await page.route("**/players", async (route) => {
    const response = await route.fetch();
    made.push((await response.json()).key);
    await route.fulfill({ response });
  });
  await joinLeague(game, `/#league=${code}`, "Ｍｉｎａ");
  await game.expectText(".problem", "ask the host to tap your row");
  expect(made).toEqual([]);

  // Somebody else takes the name in the same instant.
  const release = await holdBack(page, "**/members");
  await game.fillInSeat("Jun");
  await expect.poll(() => made).toHaveLength(1);
  await newMember(server.url, code, "Jun");
  release();
  await game.expectText(".problem", "Someone in this league has that name");
  expect((await page.request.get("/me", { headers: { "Player-Key": made[0] } })).status()).toBe(
    403,
  );
  expect(await keyOf(game)).toBeFalsy();

  await game.fillInSeat("Sol");
  await expect(game.button("Play round 1")).toBeVisible();
  expect((await profileOf(game)).name).toBe("Sol");
});

test("a pupil who leaves a locked league stays in the table and the CSV, and comes back", async ({
  page,
  game: host,
  openBrowser,
}) => {
  await hostSeries(host, "Class", 3);
  const pupil = await openBrowser();
  await joinLeague(pupil, page.url(), "Mina");
  await pupil.press("Play round 1");
  await pupil.onField();
  await pupil.play("280");
  await host.press("Lock");
  await expect(host.button("Unlock")).toBeVisible();
  await pupil.page.goBack();
  await confirm(pupil, "Leave the league");
  await expect(rowsOf(host)).toHaveText([/^1Minaleft/]);
  expect(await host.downloadCsv()).toContain('"1","Mina","12"');
  await pupil.press("Come back");
  await expect(pupil.button("Play round 2")).toBeVisible();
});

for (const [method, path, data, news] of [
  ["DELETE", "/members/1", undefined, "no longer a member"],
  ["PATCH", "", { closed: true }, "The league closed first"],
  ["DELETE", "", undefined, "The league has been deleted"],
]) {
  test(`a pupil is told during a round: ${news}`, async ({ page, game, post }) => {
    const { code, host_key } = await post("/leagues", { name: "Class", kind: "series" });
    await joinLeague(game, `/#league=${code}`, "Mina");
    await game.press("Play round 1");
    await game.onField();
    await game.play("134");
    await page.request.fetch(`/leagues/${code}${path}`, {
      method,
      data,
      headers: { "Room-Key": host_key },
    });
    await game.expectText(".messages", news);
    await game.play("280");
    await game.expectText("#outcome", news);
    await expect(game.button("Next round")).toHaveCount(0);
  });
}
