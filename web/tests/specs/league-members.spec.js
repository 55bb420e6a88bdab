// Joining a league, leaving it, and what a host can do for a member.

import { expect, holdBack, test } from "../support/fixtures.js";
import { joinLeague, newMember } from "../support/leagues.js";
import { keyOf, profileOf } from "../support/players.js";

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
