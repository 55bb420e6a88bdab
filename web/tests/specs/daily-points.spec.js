// Which daily games earn points in a league.

import { test } from "../support/calendar.js";
import { poster } from "../support/fixtures.js";
import { joinLeague, makeLeague } from "../support/leagues.js";
import { addDevice, keyOf } from "../support/players.js";

test.use({ timezoneId: "Asia/Seoul" });

test("a puzzle that was only opened before joining earns points, also in a tab that stayed open", async ({
  game,
  calendar,
  openTab,
}) => {
  await calendar.start("2031-04-10T20:00+09:00");
  const { code } = await poster(calendar.url)("/leagues", { name: "Office" });
  const daily = await openTab(`${calendar.url}/#daily`);
  const keyed = daily.page.waitForResponse(
    (reply) => reply.url().endsWith("/games") && "player-key" in reply.request().headers(),
  );
  await joinLeague(game, `${calendar.url}/#league=${code}`, "Mina");
  await keyed;
  await daily.play("1234");
  await daily.expectText(".places", "with 9 points");
});

test("a puzzle that cannot count says so before it is played", async ({ page, game, calendar }) => {
  await calendar.start("2031-04-10T20:00+09:00");
  await game.open(`${calendar.url}/#daily`);
  await game.play("5678");
  await makeLeague(game, calendar.url, "Office", "Mina");
  await game.press("Play today’s puzzle");
  await game.expectText(".messages", "earns no league points");

  // The key is replaced elsewhere, and the next day's puzzle is opened without it.
  await calendar.start("2031-04-11T20:00+09:00");
  const headers = { "Player-Key": await keyOf(game) };
  const { key } = await (await page.request.post(`${calendar.url}/me/key`, { headers })).json();
  await page.goto("about:blank");
  await game.open(`${calendar.url}/#daily`);
  await game.expectText(".messages", "get your record back first");
  await addDevice(game, `${calendar.url}/#player=${key}`, "Mina");
  await game.open(`${calendar.url}/#daily`);
  await game.play("1234");
  await game.expectText(".places", "with 9 points");
});
