import { expect, test } from "../support/fixtures.js";

test("a bad name, secret or limit makes no room, and its error goes once it is mended", async ({
  page,
  game,
}) => {
  const sent = [];
  page.on(
    "request",
    (request) => request.url().endsWith("/rooms") && sent.push(request.postDataJSON()),
  );
  await page.goto("/#new=duel");
  await page.getByText("Options").click();
  await page.getByLabel("Not first").check();
  await page.getByLabel("Time for an inning").selectOption("1 day");
  for (const [label, bad, error, good] of [
    ["Your name", "x".repeat(21), "Enter a name", "Mina"],
    ["Your name", "\u3164", "Enter a name", "Mina"],
    ["Your name", "\u202eMina", "Enter a name", "\u200eMina\u200f"],
    ["Your secret", "12a", "only the digits", ""],
    ["Your secret", "112", "only once", ""],
    ["Your secret", "012", "cannot be 0", "１２３"],
    ["Attempt limit", "", "from 1 to 30", "9"],
  ]) {
    await page.getByLabel(label).fill(bad);
    await page.keyboard.press("Enter");
    await expect(page.locator("form .problem")).toContainText(error);
    await page.getByLabel(label).fill(good);
    await expect(page.locator("form .problem")).toBeEmpty();
  }
  await page.keyboard.press("Enter");
  await game.expectText(".about", "Your secret is 123.");
  expect(sent).toMatchObject([{ max_attempts: 9, time_limit: 86_400, grace: 1800 }]);
});

test("a taken name may be the player's own, and can be corrected", async ({ page, game, post }) => {
  const { code } = await post("/rooms", { mode: "duel" });
  await post(`/rooms/${code}/players`, { name: "mina" });
  await page.goto(`/#room=${code}`);
  await page.getByLabel("Your name").fill("Mina");
  await page.keyboard.press("Enter");
  await game.expectText(".about .problem", "Someone here has that name. If it is you, go back");
  await page.getByLabel("Your name").fill("Mina 2");
  await expect(page.locator(".about [role=alert]")).toBeEmpty();
  await page.keyboard.press("Enter");
  await game.onField();
});

test("the computer's level is remembered", async ({ page }) => {
  await page.goto("/#new=computer");
  await page.getByLabel("Perfect").check();
  await page.reload();
  await expect(page.getByLabel("Perfect")).toBeChecked();
});
