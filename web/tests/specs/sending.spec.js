// One guess is one attempt, and the page says what has become of each.

import {
  expect,
  holdBack,
  holdBackReplies,
  loseReply,
  refuseWith,
  stopTime,
  test,
} from "../support/fixtures.js";

const NO_CONNECTION = "The server cannot be reached. Check your connection and try again.";

test.beforeEach(async ({ page, game }) => {
  await stopTime(page);
  await game.open();
});

test("a guess shows at once, and typing it again does not repeat it", async ({ page, game }) => {
  const release = await holdBackReplies(page, "**/guesses");
  await game.enter("134");
  await expect(game.pending).toHaveText("134 Sending…");
  await game.enter("1 3 4");
  release();
  await expect(game.log).toHaveCount(1);
  await game.play("238");
  await expect(game.pending).toBeHidden();
  expect(await game.guessesOnServer()).toEqual(["134", "238"]);
});

test("a late error names its guess, and those behind it are played", async ({ page, game }) => {
  const release = await holdBackReplies(page, "**/guesses");
  for (const guess of ["112", "345", "677"]) await game.enter(guess);
  await page.keyboard.type("2");
  release();
  await expect(game.notice).toHaveText("112, 677: Use each digit only once.");
  await expect(game.log.locator(".code")).toHaveText(["345"]);
  await page.keyboard.type("3");
  await expect(game.input).toHaveValue("23");
  await expect(game.notice).toContainText("112, 677");
});

test("guesses made offline are named, and played on reconnecting", async ({ context, game }) => {
  await context.setOffline(true);
  for (const guess of ["123", "456", "789"]) await game.enter(guess);
  await expect(game.notice).toHaveText(`123, 456, 789: ${NO_CONNECTION}`);
  await expect(game.pending).toHaveText("123, 456, 789 Trying again…");
  await context.setOffline(false);
  await expect(game.log.locator(".code")).toHaveText(["123", "456", "789"]);
  await expect(game.notice).toBeEmpty();
});

test("a counted guess whose replies are all cut clears once it is seen", async ({ page, game }) => {
  await page.route("**/guesses", loseReply);
  await game.enter("238");
  await expect(game.notice).toHaveText(`238: ${NO_CONNECTION}`);
  await page.evaluate(() => window.dispatchEvent(new Event("online")));
  await expect(game.log).toHaveCount(1);
  await expect(game.notice).toBeEmpty();
  await expect(game.input).toHaveValue("");
  await expect(game.pending).toBeHidden();
  await page.unrouteAll({ behavior: "wait" });
});

for (const [fault, handler] of Object.entries({
  "a lost reply": loseReply,
  "a proxy's 500": (route) => route.fetch().then(() => route.fulfill({ status: 500, body: "No" })),
  "a portal's page": (route) => route.fetch().then(() => route.fulfill({ body: "<h1>Log in" })),
  "a store that is away": refuseWith(503, "store_unavailable"),
})) {
  test(`after ${fault} a guess counts once, whatever sends it again`, async ({ page, game }) => {
    for (const [guess, sendAgain] of [
      ["134", () => page.clock.runFor(400)],
      ["238", () => page.keyboard.press("Enter")],
      ["820", () => game.refocus().then(() => page.keyboard.press("Enter"))],
    ]) {
      await page.route("**/guesses", handler, { times: 1 });
      await game.enter(guess);
      await expect(game.notice).toContainText(`${guess}: `);
      await sendAgain();
      await expect(game.pending).toBeHidden();
    }
    await expect(game.log).toHaveCount(3);
    expect(await game.guessesOnServer()).toEqual(["134", "238", "820"]);
  });
}

test("a request that hangs is given up and sent again", async ({ page, game }) => {
  await page.route("**/guesses", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/guesses"), game.enter("238")]);
  await page.clock.runFor(10_000);
  await expect(game.notice).toHaveText(`238: ${NO_CONNECTION}`);
  await page.clock.runFor(400);
  await expect(game.log).toHaveText(["Attempt 1: 238 - 1B1S"]);
});

test("the page follows a store that has gone back", async ({ page, game, prepareGame }) => {
  await game.play("134", "238");
  // From here on, the game's id leads to a copy that lacks its last guess.
  const [id, copy] = [game.id, (await prepareGame({}, ["134"])).split("=")[1]];
  await page.route(`**/games/${id}{,/*}`, async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(id, copy) });
    await route.fulfill({ response, body: (await response.text()).replace(copy, id) });
  });
  await game.enter("820");
  await expect(game.notice).toContainText("820: The game has changed");
  await expect(game.log.locator(".code")).toHaveText(["134"]);
  await page.keyboard.press("Enter");
  await expect(game.log.locator(".code")).toHaveText(["134", "820"]);
});

test("an old reading that arrives late does not take a guess back", async ({ page, game }) => {
  const stale = await game.onServer();
  const reading = new Promise((resolve) => page.route(`**/games/${game.id}`, resolve));
  await game.refocus();
  const route = await reading;
  await game.play("134");
  await Promise.all([page.waitForEvent("requestfinished"), route.fulfill({ json: stale })]);
  await game.enter("238");
  await expect(game.log.locator(".code")).toHaveText(["134", "238"]);
});

test("guesses behind the winning one are named as not played", async ({ page, game }) => {
  const release = await holdBack(page, "**/guesses");
  for (const guess of ["280", "345", "678"]) await game.enter(guess);
  release();
  await expect(game.outcome).toContainText("You got it in 1 attempt");
  await expect(game.notice).toHaveText("345, 678: Not played.");
  await expect(game.notice).toBeVisible();
});

test("ten guesses can wait, and leaving the page with them asks first", async ({ page, game }) => {
  await holdBack(page, "**/guesses");
  for (let guess = 120; guess <= 130; guess++) await game.enter(String(guess));
  await expect(game.notice).toContainText("130: Ten guesses are waiting already.");
  await expect(game.input).toHaveValue("130");
  const [question] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});

test("a win counts though New game was pressed before its reply", async ({ page, game }) => {
  const release = await holdBackReplies(page, "**/guesses");
  await game.enter("280");
  await game.startWith("New game");
  release();
  await game.expectStats(1, 1, "1.0", 1);
});

test("the last game's trouble stays out of the new one", async ({ page, game }) => {
  await page.route(`**/games/${game.id}/guesses`, (route) => route.abort());
  await game.enter("134");
  await expect(game.notice).toContainText("134: ");
  await game.startWith("New game");
  await Promise.all([page.waitForEvent("requestfailed"), page.clock.runFor(400)]);
  await expect(game.notice).toBeEmpty();
  await expect(game.pending).toBeHidden();
  await page.goBack();
  await expect(game.notice).toContainText("134: ");
});
