import { readFile } from "node:fs/promises";
import { expect, holdBack, loseReply, test } from "../support/fixtures.js";
import {
  confirm,
  expectFigures,
  expectRecordOf,
  keyOf,
  profileOf,
  signUp,
} from "../support/players.js";
import { ownTallies, read, store, TOGETHER, VERSION_1 } from "../support/storage.js";

test("without a key nothing asks for a profile, and a finished game offers one", async ({
  page,
  game,
}) => {
  const keyed = [];
  page.on("request", (request) => {
    if (request.headers()["player-key"] || /\/(me|players)\b/.test(request.url()))
      keyed.push(request.url());
  });
  await game.open();
  await expect(page.getByRole("link", { name: "Keep my record" })).toHaveCount(0);
  await game.play("134", "280");
  await game.follow("Keep my record");
  await expect(page.getByLabel("Your name")).toBeFocused();
  await game.enter(" ");
  await expect(page.getByRole("alert")).toContainText("Enter a name");
  expect(keyed).toEqual([]);

  await game.enter("<b>민아</b>");
  await expectRecordOf(game, "<b>민아</b>");
  await game.expectText(".profile", "forgets its players when it restarts");
  await expectFigures(game, [0, 0, 0, 0], [1, 1, "2.0", 2]);
  await game.follow("My games");
  await game.expectText(".way-to-record", "<b>민아</b>’s record");
});

test("what release 1.1 stored is imported once, though a reply is lost", async ({ page, game }) => {
  await store(page, { ...JSON.parse(VERSION_1), ...JSON.parse(TOGETHER) });
  await store(page, { "number-baseball.settings.v1": {} });
  const before = await read(page, "number-baseball.stats.v1");
  await page.route("**/me/imports", loseReply, { times: 1 });
  await signUp(game, "Mina");
  await page.reload();
  await expectRecordOf(game, "Mina");
  await expectFigures(game, [2, 2, 0, 2], [4, 3, "9.0", 5]);
  const { solo, daily } = await profileOf(game);
  expect([solo[0].played, daily.played, daily.best_streak]).toEqual([4, 2, 2]);
  expect(await ownTallies(page)).toEqual([before.tallies]);
});

test("a thousand days are imported, and impossible figures stay in the browser", async ({
  page,
  game,
}) => {
  const days = Array.from({ length: 1000 }, (_, index) => ({
    date: new Date(Date.UTC(2021, 0, 1 + index)).toISOString().slice(0, 10),
    game: "gone",
    status: "solved",
    scores: [{ ball: 0, strike: 4 }],
  }));
  const tallies = { "3-anywhere-distinct": { played: 1, attempts: 2, histogram: [2] } };
  await store(page, { "number-baseball.daily.v1": days, "number-baseball.stats.v1": { tallies } });
  await signUp(game, "Mina");
  await expect(page.getByRole("alert").first()).toContainText("did not accept");
  expect((await profileOf(game)).daily.streak).toBe(1000);
  const histogram = [2, ...Array(11).fill(0)];
  expect(await ownTallies(page)).toEqual([
    {
      "3-anywhere-distinct": { played: 1, attempts: 2, best: null, histogram },
    },
  ]);
});

test("games that were running at the sign-up count once, as later ones do", async ({
  page,
  game,
}) => {
  await game.open("/#daily");
  await game.play("1234");
  await game.open();
  await game.play("134");
  await signUp(game, "Mina");
  await game.follow("Game");
  await game.loaded();
  await game.play("280");
  await game.startWith("Play again");
  await game.play("280");
  await expect(game.outcome).not.toContainText("Keep my record");
  await game.expectStats(2, 2, "1.5", 1);
  await game.open("/#daily");
  await game.giveUp();
  await expect.poll(async () => (await profileOf(game)).daily.played).toBe(1);
  await page.goto("/#me");
  await expectRecordOf(game, "Mina");
  await expectFigures(game, [1, 0, 0, 0], [2, 2, "1.5", 1]);
});

test("play does not wait for the profile", async ({ page, game, post }) => {
  await signUp(game, "Mina");
  await holdBack(page, "**/me");
  await page.goto("about:blank");
  await game.open();
  await game.play("280");
  await game.expectStats(1, 1, "1.0", 1);
  await game.open("/#daily");
  await game.play("1234");
  await page.goto(`/#room=${(await post("/rooms", { start: "now" })).code}`);
  await game.press("Join");
  await game.onField();
});

test("a result opens its review after the game has gone", async ({ page, game }) => {
  await signUp(game, "Mina");
  await game.open();
  await game.play("134", "238", "280");
  await page.request.delete(`/games/${game.id}`);
  await page.goto("/#new=computer");
  await game.press("Play");
  await game.onField();
  await game.giveUp();
  await expect(game.outcome).toBeVisible();

  await page.goto("/#me");
  await expect(page.locator("summary")).toHaveText([
    /^Computer Lost · 0 attempts/,
    /^Solo game Solved · 3 attempts/,
  ]);
  await game.expectText(".versus", "Computer · Normal0 won, 0 drawn, 1 lost");
  await page.locator("summary").last().click();
  await expect(page.locator(".judgement")).toHaveCount(3);
  await Promise.all([page.waitForResponse("**/me"), game.refocus()]);
  await expect(page.locator("details[open]")).toContainText("The secret was 280.");
});

test("a player renames, downloads and deletes, and the browser keeps its tallies", async ({
  page,
  game,
}) => {
  await signUp(game, "Mina");
  await game.open();
  await game.play("280");
  await page.goto("/#me");
  await game.press("Change my name");
  await page.getByLabel("Your name").fill("민아");
  await game.press("Save");
  await expectRecordOf(game, "민아");

  const [key, downloaded] = [await keyOf(game), page.waitForEvent("download")];
  await game.press("Download my data");
  const data = await readFile(await (await downloaded).path(), "utf8");
  expect(JSON.parse(data)).toMatchObject({ name: "민아", results: [{ guesses: ["280"] }] });
  expect(data).not.toContain(key);

  await confirm(game, "Delete my record");
  await expect(game.button("Start my record")).toBeVisible();
  expect((await page.request.get("/me", { headers: { "Player-Key": key } })).status()).toBe(403);
  await game.open();
  await game.expectStats(1, 1, "1.0", 1);
});
