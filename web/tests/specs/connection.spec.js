import { expect, holdBack, refuseWith, test } from "../support/fixtures.js";

test("a game that cannot be started says why, and can be tried again", async ({ page, game }) => {
  await page.route("**/games", refuseWith(429, "rate_limited"), { times: 1 });
  await page.goto("/");
  await expect(game.outcome).toContainText("Too many games");
  await game.startWith("Try again");
  await game.play("238");
});

test("a new game that fails leaves the running one, and says so", async ({ page, game }) => {
  await game.open();
  await game.play("134");
  const request = new Promise((resolve) => page.route("**/games", resolve));
  await game.button("New game").click();
  await expect(game.progress).toHaveText("Starting a new game…");
  await game.enter("567");
  await expect(game.log).toHaveCount(1);

  await refuseWith(429, "rate_limited")(await request);
  await expect(game.notice).toContainText("No new game was started. Too many games");
  await expect(game.notice).toContainText("567: Not played.");
  await expect(game.input).toHaveValue("567");
  await game.button("Clear").click();
  await game.play("238");
  expect(await game.guessesOnServer()).toEqual(["134", "238"]);
});

test("a guess typed while a new game starts goes to the new game", async ({ page, game }) => {
  await game.open();
  await game.play("134");
  const release = await holdBack(page, "**/games");
  await game.button("New game").click();
  await game.enter("567");
  await page.keyboard.type("8");
  release();
  await expect(game.log.locator(".code")).toHaveText(["567"]);
  await expect(game.input).toHaveValue("8");
});

test("New game can be undone, before and after the server answers", async ({ page, game }) => {
  await game.open();
  await game.play("134");
  const url = page.url();
  const release = await holdBack(page, "**/games");
  await game.button("New game").click();
  await game.button("Back to the game before").click();
  await Promise.all([page.waitForEvent("requestfinished"), release()]);
  await game.play("238");
  await expect(page).toHaveURL(url);

  await game.startWith("New game");
  await game.button("Back to the game before").click();
  await expect(game.log.locator(".code")).toHaveText(["134", "238"]);
  await expect(game.button("Back to the game before")).toBeHidden();
});

test("a bare unknown code, or a proxy's own page, gets a general message", async ({
  page,
  game,
}) => {
  await game.open();
  await page.route("**/guesses", refuseWith(418, "constructor"));
  await game.enter("238");
  await expect(game.notice).toContainText("error 418");
  await page.route("**/guesses", (route) => route.fulfill({ status: 403, body: "<h1>No</h1>" }));
  await page.keyboard.press("Enter");
  await expect(game.notice).toContainText("error 403");
});

test("a game with an unknown status and no secret counts as over", async ({ page, game }) => {
  await game.open();
  const json = { ...(await game.onServer()), status: "called_off" };
  await page.route(`**/games/${game.id}`, (route) => route.fulfill({ json }));
  await game.reload();
  await expect(game.outcome).toContainText("This game has ended");
  await expect(game.input).toBeDisabled();
});

test("a late reply for the game before does not touch the new one", async ({ page, game }) => {
  await game.open();
  const release = await holdBack(page, `**/games/${game.id}/guesses`);
  await game.enter("134");
  await game.startWith("New game");
  const late = page.waitForResponse("**/guesses");
  release();
  await late;
  await game.play("238");
  await expect(game.log).toHaveText(["Attempt 1: 238 - 1B1S"]);
});

test("a slow hint says so at once, and guesses go on meanwhile", async ({ page, game }) => {
  await game.open();
  const release = await holdBack(page, "**/hints");
  await game.button("Hint").click();
  await expect(game.progress).toHaveText("Asking the coach…");
  await game.play("238");
  release();
  await expect(game.progress).toBeEmpty();
  await expect(page.locator(".hint")).toBeHidden();
});
