import { expect, PHONE, test } from "../support/fixtures.js";
import { codeOf, hostSeries, joinLeague, newMember, rowsOf } from "../support/leagues.js";
import { audit } from "../support/looks.js";
import { confirm } from "../support/players.js";

const SEOUL = { timezoneId: "Asia/Seoul" };

async function fillInSeries({ page }) {
  await page.goto("/#new=league");
  await page.getByLabel("Series").check();
  await page.getByLabel("The league’s name").fill("Class");
  await page.getByLabel("Your name").fill("Teacher");
}

const leagueOf = async (game) => (await game.page.request.get(`/leagues/${codeOf(game)}`)).json();

test("ranked by skill, good play beats a lucky guess", async ({ page, game, server }) => {
  await fillInSeries(game);
  await page.getByLabel("Skill, without luck").check();
  await page.locator("summary").first().click();
  await page.getByLabel("5", { exact: true }).check();
  await game.press("Make the league");
  await game.expectText("form .problem", "Skill needs three digits");
  await page.getByLabel("3", { exact: true }).check();
  await game.press("Make the league");
  await game.expectText(".about", "Ranks go by skill.");
  await (
    await newMember(server.url, codeOf(game), "Lucky")
  )(["012", "012", "280"]);

  await game.press("Play round 1");
  await game.onField();
  await game.play("134", "256", "278", "280");
  await expect(game.outcome).toContainText(
    /\+9 points\sPlace 1 of 2, with [78]\.\d\d skill points/,
  );
  await expect(page.locator(".league-rows .count")).toHaveText(["9", "10"]);
  await game.expectText(".players", "The figure with two decimals is skill");
  await game.press("Standings");
  await confirm(game, "Close the league");
  await game.expectText(".champion", "Won by Teacher");
  await audit(page, "a table by skill");
});

test("the host sets a start and a deadline in their own time zone", async ({
  openBrowser,
  server,
}) => {
  const host = await openBrowser({ ...SEOUL, baseURL: server.url });
  const { page } = host;
  const [start, deadline] = ["Start", "Deadline"].map((name) =>
    page.getByLabel(name, { exact: true }),
  );
  await fillInSeries(host);
  await page.getByText("Start and deadline").click();
  await start.fill("2100-03-02T09:00");
  await deadline.pressSequentially("03");
  await host.press("Make the league");
  await host.expectText("form .problem", "both the date and the time");
  await deadline.fill("2100-03-02T08:00");
  await host.press("Make the league");
  await host.expectText("form .problem", "after the start");
  await deadline.fill("2100-03-02T09:40");
  await audit(page, "the form of a series");
  await host.press("Make the league");
  await host.expectText(".about", "once the series opens");
  expect(await leagueOf(host)).toMatchObject({
    opens_at: "2100-03-02T00:00:00Z",
    closes_at: "2100-03-02T00:40:00Z",
  });

  const pupil = await openBrowser({ timezoneId: "Europe/Berlin" });
  await pupil.page.goto(page.url());
  await expect(pupil.page.locator(".about")).toContainText(
    /Deadline: Mar 2, 2100, 1:40\sAM\. The host can see/,
  );
  await pupil.fillInSeat("Mina");
  await pupil.expectText(".about", "once the series opens");
  await expect(pupil.button("Play round 1")).toHaveCount(0);

  await host.press("Start and deadline");
  await expect(deadline).toHaveValue("2100-03-02T09:40");
  await start.fill("");
  await host.press("Save");
  await expect(pupil.button("Play round 1")).toBeVisible();
  expect(await leagueOf(host)).toMatchObject({ opens_at: null, closes_at: "2100-03-02T00:40:00Z" });
});

test("the host opens a member's rounds and their reviews, and a member only their own", async ({
  page,
  game: host,
  openBrowser,
  server,
}) => {
  await hostSeries(host, "Class", 30);
  const play = await newMember(server.url, codeOf(host), "Jun");
  await play(["134", "238", "280"]);
  for (let round = 2; round <= 27; round++) await play(["280"]);
  await expect(rowsOf(host)).toContainText("27/30");
  await rowsOf(host).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator("summary")).toHaveCount(25);
  await host.press("Show older results");
  await expect(dialog.locator("summary").last()).toContainText(
    /Round 1 10 points.*Solved · 3 attempts/,
  );
  await dialog.locator("summary").last().click();
  await expect(dialog.locator(".review")).toContainText("238");
  await audit(page, "a member's rounds");

  const pupil = await openBrowser(PHONE);
  await joinLeague(pupil, page.url(), "Mina");
  await pupil.press("Play round 1");
  await pupil.onField();
  await pupil.play("280");
  await pupil.press("Standings");
  await expect(pupil.page.locator(".league-rows button")).toHaveCount(1);
  await pupil.page.getByRole("button", { name: /^Rounds of .Mina/ }).press("Enter");
  await pupil.expectText("dialog summary", "Round 1 12 points");
  await expect(pupil.button("Grant a retake")).toHaveCount(0);
});

test("a retake reaches a pupil in the middle of round 1", async ({
  page,
  game: host,
  openBrowser,
}) => {
  await hostSeries(host, "Class", 1);
  const pupil = await openBrowser();
  await joinLeague(pupil, page.url(), "Mina");
  await pupil.press("Play round 1");
  await pupil.onField();
  await pupil.play("134");
  await rowsOf(host).click();
  await confirm(host, "Grant a retake");
  await expect(page.getByRole("img", { name: "1 retake" })).toBeVisible();

  await expect(pupil.outcome).toContainText("start again at round 1", { timeout: 15_000 });
  await pupil.press("Next round");
  await pupil.onField();
  await expect(pupil.log).toHaveCount(0);
  await pupil.play("280");
  await pupil.expectText("#outcome", "+12 points");
  await pupil.page.goto(page.url().replace(/#.*/, "#new=league"));
  await pupil.expectText(".entries-list", "Place 1, 12 points");
});
