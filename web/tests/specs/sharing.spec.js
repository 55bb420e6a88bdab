import { expect, test } from "../support/fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a challenge link of release 1.0 opens, and is not counted", async ({
  page,
  game,
  prepareGame,
}) => {
  const url = await prepareGame({ length: 4, secret: "7051" });
  await game.open(url.replace("#game=", "#challenge="));
  await expect(page.getByText("Friend’s challenge")).toBeVisible();
  await game.play("7051");
  await expect(game.outcome).toContainText("You got it in 1 attempt");
  await game.expectStats(0, 0, "–", "–");
});

test("a copied result spoils nothing", async ({ game, server }) => {
  await game.open();
  await game.play("134", "238", "280");
  await game.button("Copy result").click();
  await expect(game.outcome).toContainText("Copied.");
  expect((await game.clipboard()).split("\n")).toEqual([
    "⚾ Number Baseball · 3 digits",
    "Solved in 3 attempts",
    "⚫⚫⚫ 0B0S",
    "🟢🟡⚫ 1B1S",
    "🟡🟡🟡 0B3S",
    `${server.url}/`,
  ]);
});

test("a hinted game is marked in the result", async ({ page, game }) => {
  await game.open();
  await game.button("Hint").click();
  await expect(page.locator(".hint")).toBeVisible();
  await game.play("280");
  await game.button("Copy result").click();
  await expect(game.outcome).toContainText("Copied.");
  expect(await game.clipboard()).toContain("Solved in 1 attempt · 💡 1 hint used");
});

test("a result is copied on plain http too", async ({ page, game, server }) => {
  await game.open(server.url.replace("127.0.0.1", "plain-http.test"));
  expect(await page.evaluate(() => "clipboard" in navigator)).toBe(false);
  await game.play("134", "280");
  await game.button("Copy result").click();
  await expect(game.outcome).toContainText("Copied.");
  await game.open();
  expect(await game.clipboard()).toContain("http://plain-http.test:");
});

test("a browser that will not copy gets the text selected", async ({ page, game, server }) => {
  await page.addInitScript(() => (document.execCommand = () => false));
  await game.open(server.url.replace("127.0.0.1", "plain-http.test"));
  await game.play("280");
  await game.button("Copy result").click();
  await expect(game.outcome).toContainText("you can copy it yourself");
  await expect(page.locator("#outcome textarea")).toBeFocused();
  expect(await page.evaluate(() => getSelection().toString())).toContain("Solved in 1 attempt");
});
