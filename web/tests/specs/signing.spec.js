import { expect, test } from "../support/fixtures.js";
import {
  confirm,
  expectFigures,
  expectRecordOf,
  keyOf,
  profileOf,
  signUp,
} from "../support/players.js";

test("a link asks first, leaves the history, and merges nothing unasked", async ({
  page,
  game,
  post,
}) => {
  const [mina, jun] = await Promise.all(["Mina", "Jun"].map((name) => post("/players", { name })));
  await game.open();
  await game.play("280");
  await page.goto(`/#player=${mina.key}.`);
  await game.expectText("h2", "Continue as Mina?");
  await expect(page).toHaveURL(/\/#me$/);
  const history = await page.evaluate(() => window.navigation.entries().map(({ url }) => url));
  expect(history.join()).not.toContain(mina.key);
  await game.press("Cancel");
  expect(await keyOf(game)).toBeFalsy();

  await page
    .getByLabel("Have a link")
    .fill(`see ${page.url().replace("#me", "")}#player=${mina.key}에서`);
  await game.press("Open");
  await game.expectText(".card", "has games and results of its own");
  await game.press("Continue without them");
  await expectRecordOf(game, "Mina");
  await expectFigures(game, [0, 0, 0, 0], [0, 0, "–", "–"]);

  await page.goto(`/#player=${jun.key}`);
  await game.expectText(".card", "signed in as Mina, who would be signed out");
  expect(await keyOf(game)).toBe(mina.key);
  await game.press("Sign out and continue");
  await expectRecordOf(game, "Jun");
  expect((await profileOf(game)).solo).toEqual([]);
  await page.goto(`/#player=${jun.key.slice(0, 40)}`);
  await game.expectText("h2", "This link does not work");
  await game.press("Close");

  await confirm(game, "Sign out");
  await page.goto(`/#player=${mina.key}`);
  await game.press("They are mine: add them");
  await expectRecordOf(game, "Mina");
  await expectFigures(game, [0, 0, 0, 0], [1, 1, "1.0", 1]);
});

test("signing out of a shared tablet leaves no key, seat or result", async ({
  page,
  game,
  post,
  openTab,
}) => {
  await signUp(game, "Mina");
  await game.open();
  await game.play("134");
  await game.open("/#daily");
  await game.giveUp();
  const { code } = await post("/rooms", { start: "now" });
  await page.goto(`/#room=${code}`);
  await game.press("Join");
  await game.onField();
  await game.play("280");
  const other = await openTab("/");
  await other.page.goto(`/#room=${code}`);
  await expect(other.outcome).toBeVisible();
  const { open, results } = await profileOf(game);
  const secrets = [await keyOf(game), "Mina", ...[...open, ...results].map((entry) => entry.game)];

  await game.press("Pass to the next player");
  await game.press("Sign out");
  await expect(other.page.getByLabel("Your name")).toBeVisible();
  const stored = await page.evaluate(() =>
    JSON.stringify([{ ...localStorage }, { ...sessionStorage }]),
  );
  expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  await game.fillInSeat("Jun");
  await game.onField();
  await expect(game.log).toHaveCount(0);
  await game.open("/#daily");
  await game.play("1234");
});

test("after signing out, neither another tab nor Back leads into the player's games", async ({
  page,
  game,
  openTab,
}) => {
  await signUp(game, "Mina");
  const daily = await openTab("/#daily");
  await daily.play("1234");
  await game.open();
  await game.play("134");
  const { id } = game;
  await page.goto("/#me");
  await confirm(game, "Sign out");
  await expect(daily.page).toHaveURL(/#game=/);
  await page.goBack();
  await game.loaded();
  await expect(game.log).toHaveCount(0);
  expect(page.url()).not.toContain(id);
});

test("a stranger's seat and running puzzle wait, and are theirs again afterwards", async ({
  page,
  game,
  post,
}) => {
  const [{ code }, mina] = [
    await post("/rooms", { start: "now" }),
    await post("/players", { name: "Mina" }),
  ];
  await game.join(`/#room=${code}`, "Jun");
  await game.open("/#daily");
  await game.play("1234");
  await page.goto(`/#player=${mina.key}`);
  await game.press("Continue without them");
  await game.open("/#daily");
  await expect(game.log).toHaveCount(0);
  await page.goto(`/#room=${code}`);
  await expect(page.getByLabel("Your name")).toHaveValue("Mina");

  await page.goto("/#me");
  await confirm(game, "Sign out");
  await game.open("/#daily");
  await expect(game.log).toHaveCount(1);
  await page.goto(`/#room=${code}`);
  await game.onField();
});

test("a puzzle that was open in another tab at the sign-up still counts", async ({
  game,
  openTab,
}) => {
  const daily = await openTab("/#daily");
  await signUp(game, "Mina");
  await daily.play("1234");
  await daily.giveUp();
  await expect.poll(async () => (await profileOf(game)).daily.played).toBe(1);
});

test("a game that another browser won stays uncounted through a sign-in and out", async ({
  page,
  game,
  post,
}) => {
  const { key } = await post("/players", { name: "Mina" });
  await game.open();
  await game.play("134");
  const url = page.url();
  await post(`/games/${game.id}/guesses`, { guess: "280" });
  await page.goto(`/#player=${key}`);
  await game.press("Continue without them");
  await confirm(game, "Sign out");
  await page.goto("about:blank");
  await game.open(url);
  await expect(game.outcome).toBeVisible();
  await game.expectStats(0, 0, "–", "–");
});
