import { expect, test } from "../support/fixtures.js";
import { startServer } from "../support/servers.js";

test("a reload resumes the game", async ({ game }) => {
  await game.open();
  await game.play("134");
  await game.reload();
  await game.play("238");
  await expect(game.log.locator(".code")).toHaveText(["134", "238"]);
});

test("Back and Forward move between games, and from other pages", async ({ page, game }) => {
  const guesses = game.log.locator(".code");
  await game.open();
  await game.play("134");
  await game.startWith("New game");
  await game.play("238");

  await page.goBack();
  await expect(guesses).toHaveText(["134"]);
  await page.goForward();
  await expect(guesses).toHaveText(["238"]);
  await page.getByRole("link", { name: "Helper" }).click();
  await page.getByRole("link", { name: "Game", exact: true }).click();
  await expect(guesses).toHaveText(["238"]);
  await page.goto("/healthz");
  await page.goBack();
  await expect(guesses).toHaveText(["238"]);
});

test("the ways back from the helper and the docs lead to the running game", async ({
  page,
  game,
}) => {
  const follow = (name) => page.getByRole("link", { name, exact: true }).click();
  await game.open();
  await game.play("134");
  await follow("Helper");
  await page.reload();
  await follow("Game");
  await expect(game.log).toHaveCount(1);
  await follow("API documentation");
  await follow("Play the game");
  await expect(game.log).toHaveCount(1);

  const ended = game.id;
  await game.play("280");
  await game.open();
  expect(game.id).not.toBe(ended);
});

test("a hint outlasts a reload, until the next guess", async ({ page, game }) => {
  const hint = page.locator(".hint");
  await game.open();
  await game.play("134");
  await game.askForBestGuess();
  await expect(hint).toContainText("210 secrets left");
  const text = await hint.textContent();
  await game.reload();
  await expect(hint).toHaveText(text);
  await game.play("238");
  await game.reload();
  await expect(hint).toBeHidden();
  expect((await game.onServer()).hints_used).toBe(1);
});

test("two tabs on one game fall into step", async ({ page, game, openTab }) => {
  await game.open();
  const other = await openTab(page.url());
  await game.play("134");
  await expect(other.log).toHaveCount(1);
  await other.play("238", "280");
  await expect(game.outcome).toContainText("You got it in 3 attempts");
});

test("a guess that another device has overtaken is kept, not counted", async ({ page, game }) => {
  await game.open();
  await page.request.post(`/games/${game.id}/guesses`, { data: { guess: "134" } });
  await game.enter("238");
  await expect(game.notice).toContainText("238: The game has changed");
  await expect(game.log).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(game.log.locator(".code")).toHaveText(["134", "238"]);
});

test("a game that ended on another device shows its end", async ({ page, game }) => {
  await game.open();
  await page.request.post(`/games/${game.id}/give-up`);
  await game.enter("238");
  await expect(game.outcome).toContainText("The secret was 280.");
});

test("an expired game says so and offers a new one", async ({ page, game }) => {
  const server = await startServer("--ttl", "1s");
  try {
    await game.open(server.url);
    const status = async () => (await page.request.get(`${server.url}/games/${game.id}`)).status();
    await expect.poll(status).toBe(404);
    await game.enter("238");
    await expect(game.outcome).toContainText("This game has expired");
    await expect(page.locator("main")).not.toContainText("Play ball!");
    await page.reload();
    await expect(game.outcome).toContainText("This game has expired");
    await expect(page.locator("main")).not.toContainText("Play ball!");
    await game.startWith("New game");
    await expect(game.input).toBeFocused();
  } finally {
    await server.stop();
  }
});

test("a mangled link is a game that is not there", async ({ page, game }) => {
  await page.goto("/#game=../healthz?<b>");
  await expect(game.outcome).toContainText("its link is wrong");
});
