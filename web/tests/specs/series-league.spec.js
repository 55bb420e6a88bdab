import { expect, loseReply, PHONE, test } from "../support/fixtures.js";
import { codeOf, hostSeries, joinLeague, newMember, rowsOf } from "../support/leagues.js";
import { audit, outOfView, SIZES } from "../support/looks.js";
import { confirm, profileOf } from "../support/players.js";

test.use({ viewport: { width: 1280, height: 720 } });

test("a projector shows the code and 40 rows, and follows their play by itself", async ({
  page,
  game: host,
  server,
}) => {
  await page.clock.install();
  await hostSeries(host, "3학년 2반", 50);
  expect((await profileOf(host)).leagues).toMatchObject([{ name: "3학년 2반" }]);
  const pupils = [];
  for (let number = 1; number <= 40; number++) {
    pupils.push(await newMember(server.url, codeOf(host), `Christopher ${number}`));
  }
  await page.clock.pauseAt(Date.now() + 60_000);
  await expect(rowsOf(host)).toHaveCount(40);
  for (let round = 1; round <= 10; round++) await Promise.all(pupils.map((play) => play(["280"])));
  await pupils[39](["134", "280"]);
  await page.clock.runFor(3000);
  await expect(rowsOf(host).first()).toContainText(/^1Christopher 40[\d.+]+ 11\/50.*131/);

  await expect
    .poll(() => outOfView(page, [".code-banner", ".qr svg", "[data-text=lock]", ".league-rows li"]))
    .toEqual([]);
  const isCut = (names) => names.some((name) => name.scrollWidth > name.clientWidth);
  expect(await page.locator(".league-rows .name button").evaluateAll(isCut)).toBe(false);
  await page.clock.resume();
  await audit(page, "the projector");
});

test("a pupil types the code, and plays round after round with one tap", async ({
  game: host,
  openBrowser,
  server,
}) => {
  await hostSeries(host, "Class", 3);
  const code = codeOf(host);
  const pupil = await openBrowser({ baseURL: server.url });
  await pupil.page.goto("/#mine");
  await pupil.page
    .getByLabel("Have a code?")
    .fill(`${code.slice(0, 5)}-${code.slice(5)}`.toLowerCase());
  await pupil.page.keyboard.press("Enter");
  await pupil.fillInSeat("Mina");
  await expect(pupil.button("Play round 1")).toBeFocused();
  await pupil.press("Play round 1");
  await pupil.onField();
  await expect(pupil.button("Hint")).toHaveCount(0);
  await pupil.play("134", "280");
  await pupil.expectText("#outcome", "+11 points\nPlace 1 of 1, with 11 points");

  await pupil.page.route("**/leagues/*/games", loseReply, { times: 1 });
  await pupil.press("Next round");
  await expect(pupil.state).toHaveText("Round 2 of 3");
  await pupil.onField();
  await pupil.play("134");
  await expect(pupil.page).toHaveURL(`/#league=${code}&round=2`);
  await pupil.reload();
  await expect(pupil.log).toHaveCount(1);
  await pupil.giveUp();
  await pupil.expectText("#outcome", "+0 points");
  await pupil.reload();
  expect((await profileOf(pupil)).open).toEqual([]);

  await pupil.press("Next round");
  await pupil.onField();
  await pupil.play("280");
  await pupil.expectText("#outcome", "with 23 points");
  await expect(pupil.button("Next round")).toHaveCount(0);
  await pupil.page.goBack();
  await pupil.expectText(".about", "You have played every round.");

  // A round's address is no key, and a game's id opens its round.
  await host.page.goto(`/#league=${code}&round=3`);
  // The address was this before too, so only the page itself can tell that it has come back.
  await expect.poll(() => host.page.evaluate(() => location.hash)).toBe(`#league=${code}`);
  await host.open(`/#game=${(await profileOf(pupil)).results[0].game}`);
  await expect(host.state).toHaveText("Round 3 of 3");
});

test("the host locks, removes, closes, and downloads every round with names as text", async ({
  page,
  game: host,
  openBrowser,
  server,
}) => {
  await hostSeries(host, "Class", 60);
  const link = page.url();
  const play = await newMember(server.url, codeOf(host), '=1+1,"민아"');
  await play(["134", "280"]);
  await play(Array(12).fill("134"));
  await newMember(server.url, codeOf(host), "Intruder");
  const [jun, late] = [await openBrowser(), await openBrowser()];
  await joinLeague(jun, link, "Jun");
  await jun.press("Play round 1");
  await jun.onField();

  await page.getByRole("button", { name: /^Remove .Intruder/ }).click();
  await page.getByLabel("Lock the league too").check();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).press("Space");
  await expect(page.locator(".league-rows .name")).toHaveText(['=1+1,"민아"', "Jun"]);
  await expect(page.locator(".code-banner")).toBeHidden();
  await late.page.goto(link);
  await expect(late.state.first()).toHaveText("Locked: nobody new can join.");
  await expect(late.button("Join")).toBeHidden();
  await host.press("Unlock");
  await expect(late.button("Join")).toBeVisible();

  await confirm(host, "Close the league");
  await host.expectText(".champion", 'Won by =1+1,"민아"');
  await jun.play("280");
  await jun.expectText("#outcome", "The league closed first");
  await expect(jun.button("Next round")).toHaveCount(0);
  await expect(page.locator(".league-rows .skill").first()).toHaveText(/\d $/);
  const skill = (await page.locator(".league-rows .skill").first().textContent()).trim();
  const [head, first] = (await host.downloadCsv()).split("\r\n");
  expect(head).toMatch(
    /^\ufeff"rank","name","points","played","solved","average","skill_points","lost","given_up","retakes","round 1",.*"round 60"$/,
  );
  expect(first).toBe(
    `"1","'=1+1,""민아""","11","2","1","2.00","${skill}","1","0","0","2","0"${',""'.repeat(58)}`,
  );
});

test("a table that cannot be read says so, and catches up", async ({ game, context, server }) => {
  test.slow();
  await hostSeries(game, "Class", 3);
  await context.setOffline(true);
  await expect(game.page.locator(".about")).toContainText("Not live", { timeout: 15_000 });
  await newMember(server.url, codeOf(game), "Mina");
  await context.setOffline(false);
  await expect(rowsOf(game)).toHaveCount(1);
  await expect(game.page.locator(".about")).not.toContainText("Not live");
});

test("a round fits the smallest screens", async ({ openBrowser, post, server }) => {
  const { code } = await post("/leagues", { name: "Class", kind: "series", rounds: 1000 });
  const game = await openBrowser({ ...PHONE, locale: "ko-KR", baseURL: server.url });
  const { page } = game;
  await page.goto(`/#league=${code}`);
  await page.getByLabel("이름").fill("민아");
  await page.keyboard.press("Enter");
  await game.press("1라운드 하기");
  await game.loaded();
  for (const parts of [[".keypad button", ".actions > *"], ["#outcome button"]]) {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => outOfView(page, parts)).toEqual([]);
    }
    await audit(page, "a round");
    if (await game.input.isVisible()) await game.play("280");
  }
});
