import { test } from "../support/calendar.js";
import { expect, PHONE, refuseWith } from "../support/fixtures.js";
import { audit, outOfView } from "../support/looks.js";
import { apiPlayer, signUp } from "../support/players.js";
import { restartableServer } from "../support/servers.js";

test.use({
  calendar: async ({}, use, testInfo) => {
    const server = restartableServer(testInfo.outputPath("games.db"), "--fixed-secret", "280");
    await server.start("2031-05-10T12:00Z");
    await use(server);
    await server.stop();
  },
});

const SLOW = ["134", "567", "134", "238", "820", "028", "280"];
const QUICK = ["134", "238", "280"];

async function playMonth(play, guesses, games) {
  for (let played = 0; played < games; played++) await play(guesses);
}

const rowsOf = (page, card) => page.locator(`${card} .numbers tbody tr`);

test("progress claims a trend only from enough games, and beyond luck", async ({
  page,
  game,
  calendar,
}) => {
  await signUp(game, "Mina", calendar.url);
  await game.follow("Progress");
  await game.expectText(".monthly", "Finish a game");
  await game.expectText(".monthly", "complete from May 2031");
  const play = await apiPlayer(game, calendar.url);
  const expectTrend = async (text) => {
    await page.reload();
    await expect(page.locator(".trend")).toContainText(text);
  };

  await playMonth(play, SLOW, 9);
  await expectTrend("too few games");
  await game.expectText(".latest-reviews", "too few games to say much");
  await play(SLOW);
  await calendar.start("2031-06-10T12:00Z");
  await playMonth(play, QUICK, 9);
  await play(["134"], { max_attempts: 1 });
  await expectTrend("too few games");
  await play(QUICK);
  await expectTrend("4.0 fewer attempts a game in June 2031 than in May 2031");
  await calendar.start("2031-07-10T12:00Z");
  await playMonth(play, SLOW.slice(1), 10);
  await expectTrend("from May 2031 to July 2031 is small enough to be luck");
  await expect(rowsOf(page, ".monthly")).toHaveText([
    "May 20317.0010/10",
    "Jun 20313.0010/11",
    "Jul 20316.0010/10",
    "Perfect player4.97",
  ]);
  await expect(rowsOf(page, ".latest-reviews")).toHaveCount(20);

  for (let lost = 0; lost < 5; lost++) await play(["134"], { max_attempts: 1 });
  await expectTrend("The share of games that you solved differs too much");

  await play(["280"], { hard: true });
  await page.reload();
  await page.getByLabel("Rules to show").selectOption("3 digits · hard mode");
  await expect(rowsOf(page, ".monthly")).toHaveText(["Jul 20311.001/1", /^Perfect player/]);
});

test("skill and luck are the reviews', and a costly guess opens at its turn", async ({
  page,
  game,
  calendar,
}) => {
  await signUp(game, "Mina", calendar.url);
  const play = await apiPlayer(game, calendar.url);
  const reviewOf = async (id) => (await fetch(`${calendar.url}/games/${id}/review`)).json();
  const reviews = [await reviewOf(await play(SLOW)), await reviewOf(await play(QUICK))];
  const mean = (field) => Math.abs(reviews[0].summary[field] + reviews[1].summary[field]) / 2;
  const asked = [];
  page.on("request", (it) => it.url().endsWith("/review") && asked.push(it.postDataJSON()));

  await page.route("**/me/results?*", refuseWith(500, "internal"), { times: 1 });
  await game.follow("Progress");
  await game.press("Try again");
  const sentence = page.locator(".skill-and-luck");
  await expect(sentence).toContainText(
    `2 games, your choices cost ${mean("extra_guesses").toFixed(2)}`,
  );
  await expect(sentence).toContainText(`you ${mean("luck").toFixed(2)} guesses`);
  await expect(rowsOf(page, ".latest-reviews")).toHaveText([/3-0\.4\+2\.4$/, /7-1\.5-0\.5$/]);
  expect(asked.map(({ background }) => background)).toEqual([true, true, true]);

  const turns = reviews.flatMap((review) => review.turns);
  const costliest = turns.sort((a, b) => b.extra_guesses - a.extra_guesses).slice(0, 3);
  await expect(page.locator("summary b")).toHaveText(
    costliest.map(({ attempt, guess }) => `Attempt ${attempt}: ${guess}`),
  );
  await page.locator("summary").first().click();
  const turn = page.locator(".review-chart [aria-current]");
  await expect(turn).toContainText("3. 134");
  await expect(turn).toBeFocused();
  await expect(turn).toBeInViewport();
});

test("a last attempt that throws the game away is the costliest guess", async ({
  page,
  game,
  calendar,
}) => {
  await signUp(game, "Mina", calendar.url);
  const play = await apiPlayer(game, calendar.url);
  await play(SLOW);
  await play(["134", "208", "028", "802", "802"], { max_attempts: 5 });
  await game.follow("Progress");
  await game.expectText(".skill-and-luck", "In the game with a limit, your choices cost 10");
  await expect(page.locator("summary").first()).toContainText(
    "Attempt 5: 802 cost 100 points of winning chance",
  );
});

for (const [name, options] of Object.entries({
  "dark and in English": { colorScheme: "dark" },
  "light and in Korean": { locale: "ko-KR" },
})) {
  test(`progress passes axe and fits a phone, ${name}`, async ({ openBrowser, calendar }) => {
    const game = await openBrowser({ ...PHONE, ...options });
    const { page } = game;
    await page.goto(`${calendar.url}/#progress`);
    await expect(page.locator("form input").first()).toBeFocused();
    await game.enter("Mina");
    await expect(page.locator(".monthly")).toBeVisible();
    const play = await apiPlayer(game, calendar.url);
    await playMonth(play, SLOW, 2);
    await calendar.start("2031-12-10T12:00Z");
    await playMonth(play, QUICK, 12);
    await page.reload();
    await expect(page.locator(".numbers tbody tr")).toHaveCount(3 + 14);
    expect(await outOfView(page, [".tabs a", ".monthly .bar"])).toEqual([]);
    await page.locator("summary").first().click();
    await audit(page, "progress");
  });
}
