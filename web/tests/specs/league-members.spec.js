// Joining a league, leaving it, and what a host can do for a member.

import { expect, holdBack, loseReply, PHONE, test } from "../support/fixtures.js";
import { hostSeries, joinLeague, newMember, rowsOf } from "../support/leagues.js";
import { audit } from "../support/looks.js";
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
  async function joinAs(name) {
    await page.getByLabel("Your name").fill(name);
    await page.getByLabel("Your name").press("Enter");
  }
  await page.goto(`/#league=${code}`);
  await joinAs("Ｍｉｎａ");
  await game.expectText(".problem", "ask the host to tap your row");
  expect(made).toEqual([]);

  // Somebody else takes the name in the same instant.
  const release = await holdBack(page, "**/members");
  await joinAs("Jun");
  await expect.poll(() => made).toHaveLength(1);
  await newMember(server.url, code, "Jun");
  release();
  await game.expectText(".problem", "Someone in this league has that name");
  expect((await page.request.get("/me", { headers: { "Player-Key": made[0] } })).status()).toBe(
    403,
  );
  expect(await keyOf(game)).toBeFalsy();

  await joinAs("Sol");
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

test("the host taps a row and hands it over, and the pupil goes on in a wiped browser", async ({
  page,
  game: host,
  openBrowser,
}) => {
  await hostSeries(host, "Class", 3);
  const [lost, wiped, other] = [await openBrowser(), await openBrowser(PHONE), await openBrowser()];
  await joinLeague(lost, page.url(), "Mina");
  await lost.press("Play round 1");
  await lost.onField();
  await lost.play("280");
  await lost.press("Next round");
  await expect(lost.state).toHaveText("Round 2 of 3");
  await lost.onField();
  await lost.play("134");
  await host.press("Lock");

  await rowsOf(host).click();
  await host.press("Rename or hand over");
  await audit(page, "a member");
  await host.press("Hand this row over");
  await expect(page.getByRole("dialog").locator(".qr svg")).toBeVisible();
  await expect(page.getByRole("dialog").getByRole("button", { name: "Close" })).toBeFocused();
  const link = await page.getByLabel("Link for this row").inputValue();
  await wiped.page.route("**/members", loseReply, { times: 1 });
  await wiped.page.goto(`${link}에서`);
  await wiped.expectText("h2", "Continue as Mina?");
  await audit(wiped.page, "a handover");
  await wiped.press("Continue");
  await wiped.expectText(".about", "with 12 points");
  expect(wiped.page.url()).not.toContain("handover");
  await wiped.press("Play round 2");
  await expect(wiped.log).toHaveCount(1);

  await other.page.goto(link);
  await other.press("Continue");
  await other.expectText(".problem", "has been used");
  expect(await keyOf(other)).toBeFalsy();
});

test("a member or the host renames a row in a locked league", async ({
  page,
  game: host,
  server,
  openBrowser,
}) => {
  await hostSeries(host, "Class", 3);
  await newMember(server.url, /=(\w+)/.exec(page.url())[1], "Jun");
  const pupil = await openBrowser();
  await joinLeague(pupil, page.url(), "Mnia");
  await expect(rowsOf(host)).toHaveCount(2);
  await host.press("Lock");
  async function rename({ page }, name) {
    await page.getByLabel("Name in this league").fill(name);
    await page.getByLabel("Name in this league").press("Enter");
  }
  await pupil.press("Change my name here");
  await rename(pupil, "JUN");
  await pupil.expectText("dialog", "Someone in this league has that name");
  await rename(pupil, "Mina");
  await page.getByRole("button", { name: /^Rounds of .Jun/ }).press("Enter");
  await host.press("Rename or hand over");
  await rename(host, "Jun K");
  for (const { page } of [host, pupil])
    await expect(page.locator(".league-rows .name")).toHaveText(["Jun K", "Mina"]);
});
