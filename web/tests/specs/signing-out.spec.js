import { expect, test } from "../support/fixtures.js";
import { confirm, keyOf, signUp } from "../support/players.js";
import { store } from "../support/storage.js";

test("signing out warns of a daily result that the record has not got", async ({ page, game }) => {
  await game.open("/#daily");
  await game.giveUp();
  await page.route("**/me/imports", (route) => route.abort());
  await page.goto("/#me");
  await page.getByLabel("Your name").fill("Mina");
  await page.keyboard.press("Enter");
  await game.press("Sign out");
  await expect(page.getByRole("dialog")).toContainText("kept nowhere else");
});

test("signing out forgets who played a challenge", async ({ page, game, post }) => {
  await signUp(game, "Mina");
  await page.goto("/#new=challenge");
  await page.getByLabel("Your secret").fill("705");
  await page.keyboard.press("Enter");
  await game.expectText(".about", "Expires ");
  await post(`/rooms/${game.code}/players`, { name: "Junho" });
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await expect.poll(stored).toContain("Junho");
  await page.goto("/#me");
  await confirm(game, "Sign out");
  await expect.poll(stored).not.toContain("Junho");
});

test("the results of a challenge that was set aside return with it", async ({ page, game }) => {
  const code = "7KQ2MX9D4B";
  await store(page, {
    "number-baseball.set-aside.v1": [{ rooms: { places: [{ code, hostKey: "x" }] } }],
    "number-baseball.challenges.v1": [{ code, players: [{ seat: 1, name: "Junho" }] }],
  });
  await signUp(game, "Mina");
  await confirm(game, "Sign out");
  await expect.poll(() => keyOf(game)).toBeFalsy();
  await page.goto(`/#room=${code}`);
  await expect(game.standings).toContainText("Junho");
});
