import { expect, holdBack, holdBackReplies, test } from "../support/fixtures.js";

test("statistics add up, for each rule set", async ({ page, game }) => {
  await game.open();
  await game.play("134", "238", "280");
  await game.startWith("Play again");
  await game.play("134", "280");
  await game.startWith("Play again");
  await game.giveUp();
  await game.expectStats(3, 2, 2.5, 2);
  await expect(page.getByRole("img", { name: /: 1 win$/ })).toHaveText(["12", "13"]);

  await game.button("Options").click();
  await page.getByRole("dialog").getByLabel("Not first").check();
  await game.startWith("Start game");
  await game.expectStats(0, 0, "–", "–");
  const ruleSet = page.getByLabel("Rules to show the record for");
  await expect(ruleSet.locator("option")).toHaveText(["3 digits", "3 digits · no leading 0"]);
  await ruleSet.selectOption("3 digits");
  await game.expectStats(3, 2, 2.5, 2);
});

test("a hinted game counts, but is never the best", async ({ page, game }) => {
  await game.open();
  await game.button("Hint").click();
  await expect(page.locator(".hint")).toBeVisible();
  await game.play("280");
  await game.expectStats(1, 1, "1.0", "–");
});

test("a game counts once, across tabs and reloads", async ({ page, game, openTab }) => {
  await game.open();
  const other = await openTab(page.url());
  await game.play("280");
  await expect(other.outcome).toBeVisible();
  for (const tab of [game, other]) {
    await tab.reload();
    await tab.expectStats(1, 1, "1.0", 1);
  }
});

test("a chosen secret does not count, however it is linked", async ({ game, prepareGame }) => {
  await game.open(await prepareGame({ secret: "123" }));
  await game.play("123");
  await game.expectStats(0, 0, "–", "–");
});

for (const [what, move, data] of [
  ["wins", "guesses", { guess: "280" }],
  ["gives up", "give-up", {}],
  ["makes a guess", "guesses", { guess: "820" }],
]) {
  test(`a game in which another browser ${what} does not count`, async ({ page, game }) => {
    await game.open();
    await game.play("134");
    // This takes the same attempt number as the other browser's guess.
    await game.enter("112");
    await expect(game.input).toHaveValue("112");
    await page.request.post(`/games/${game.id}/${move}`, { data });
    await game.reload();
    if (await game.input.isEnabled()) await game.play("280");
    await expect(game.outcome).toBeVisible();
    await game.expectStats(0, 0, "–", "–");
  });
}

test("a game that two tabs take turns in counts", async ({ page, game, openTab }) => {
  await game.open();
  const other = await openTab(page.url());
  await other.play("134");
  await expect(game.log).toHaveCount(1);
  await game.play("280");
  await other.expectStats(1, 1, "2.0", 2);
});

/** A tab hears of another's write a moment late. This keeps it from hearing until it is released. */
async function delayNewsOfMoves({ page }) {
  await page.evaluate((key) => {
    const [{ getItem }, stale] = [Storage.prototype, localStorage.getItem(key)];
    Storage.prototype.getItem = function (name) {
      return name === key && !window.hasHeard ? stale : getItem.call(this, name);
    };
  }, "number-baseball.moves.v1");
  return () => page.evaluate(() => (window.hasHeard = true));
}

for (const [first, tally] of [
  ["134", [1, 1, "2.0", 2]],
  ["280", [1, 1, "1.0", 1]],
]) {
  test(`a game counts once though two tabs send ${first} and 567 at one instant`, async ({
    page,
    game,
    openTab,
  }) => {
    await game.open();
    const other = await openTab(page.url());
    const hear = await delayNewsOfMoves(other);
    const answerFirst = await holdBackReplies(page, "**/guesses");
    const sendSecond = await holdBack(other.page, "**/guesses");
    await game.enter(first);
    await expect.poll(() => game.guessesOnServer()).toEqual([first]);
    await other.enter("567");
    await hear();
    sendSecond();
    await expect(other.log).toHaveCount(1);
    answerFirst();
    await expect(game.log).toHaveCount(1);
    await expect(game.pending).toBeHidden();
    if (first !== "280") await game.play("280");
    for (const tab of [game, other]) await tab.expectStats(...tally);
  });
}
