import { expect, test } from "../support/fixtures.js";
import { startServer } from "../support/servers.js";

test("a link as a chat app or a scanner leaves it opens the room", async ({ page, game, post }) => {
  const { code } = await post("/rooms");
  const tails = [".", ")", ",", "로", "에서!"].map((tail) => `/#room=${code}${tail}`);
  const escaped = [`/%23room=${code}`, `/%23room%3D${code}.`, `/?from=qr%23room=${code}`];
  for (const link of [...tails, ...escaped]) {
    await page.goto("about:blank");
    await page.goto(link);
    await expect(game.button("Join"), link).toBeVisible();
    expect(game.code).toBe(code);
  }
  await game.follow("My games");
  await page.getByLabel("Have a code?").fill(`(http://example.com/%23room%3D${code})로 와`);
  await page.keyboard.press("Enter");
  await expect(game.button("Join")).toBeVisible();
  await page.goto("/#daily를");
  await expect(page).toHaveURL(/#daily=/);
});

test("an invitation has the public address, or says that it is local", async ({ page, game }) => {
  await game.join("/#new=duel", "Mina");
  await game.expectText(".invite", "open only on this computer");

  const server = await startServer("--public-url", "https://example.com/baseball");
  try {
    await game.join(`${server.url}/#new=duel`, "Mina");
    const link = page.getByLabel("Link to the room");
    await expect(link).toHaveValue(/^https:\/\/example.com\/baseball\/#room=\w{10}$/);
    await expect(page.locator(".invite")).not.toContainText("this computer");
  } finally {
    await server.stop();
  }
});
