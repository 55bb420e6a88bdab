import { expect, holdBack, refuseWith, test } from "../support/fixtures.js";

const NO_CONNECTION = "The server cannot be reached";

/** Lets the request reach the server, and drops the reply. */
const loseReply = (route) => route.fetch().then(() => route.abort());

test("a lost reply is retried with its attempt, and counts once", async ({ page, game }) => {
  await game.open();
  const sent = [];
  await page.route("**/guesses", (route) => {
    sent.push(route.request().postDataJSON());
    return sent.length === 1 ? loseReply(route) : route.continue();
  });
  await game.play("238");
  expect(sent).toEqual(Array(2).fill({ guess: "238", attempt: 1 }));
  expect((await game.onServer()).attempts).toBe(1);
});

test("a lost connection keeps what was typed", async ({ page, context, game }) => {
  await game.open();
  await context.setOffline(true);
  await game.enter("238");
  await expect(game.notice).toContainText(NO_CONNECTION);
  await expect(game.input).toHaveValue("238");
  await context.setOffline(false);
  await page.keyboard.press("Enter");
  await expect(game.log).toHaveText(["Attempt 1: 238 - 1B1S"]);
});

test("a guess sent again by hand counts once, even if it has shown up", async ({ page, game }) => {
  await game.open();
  await page.route("**/guesses", loseReply);
  await game.enter("238");
  await expect(game.notice).toContainText(NO_CONNECTION);
  await page.unrouteAll();
  await page.evaluate(() => window.dispatchEvent(new Event("online")));
  await expect(game.log).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(game.input).toHaveValue("");
  expect((await game.onServer()).attempts).toBe(1);
});

test("a request that hangs is given up and retried", async ({ page, game }) => {
  await game.open();
  await page.route("**/guesses", () => {}, { times: 1 });
  await game.play("238");
  await expect(game.log).toHaveText(["Attempt 1: 238 - 1B1S"]);
});

test("a store that is briefly away is waited for", async ({ page, game }) => {
  await game.open();
  const release = await holdBack(page, "**/guesses");
  await page.route("**/guesses", refuseWith(503, "store_unavailable"), { times: 1 });
  await game.enter("238");
  await expect(game.notice).toContainText("Trying again");
  release();
  await expect(game.log).toHaveCount(1);
  await expect(game.notice).toBeEmpty();
});

test("a game that cannot be started says why, and can be tried again", async ({ page, game }) => {
  await page.route("**/games", refuseWith(429, "rate_limited"), { times: 1 });
  await page.goto("/");
  await expect(game.outcome).toContainText("Too many games");
  await game.startWith("Try again");
  await game.play("238");
});

test("an unknown code, or a proxy's own page, gets a general message", async ({ page, game }) => {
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
