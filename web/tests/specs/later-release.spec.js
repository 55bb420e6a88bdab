// A server of a later release, whose replies have values that the page does not know.

import { expect, test } from "../support/fixtures.js";

/** Makes these replacements in the replies to the requests that match `url`. */
const rewrite = (page, url, replacements) =>
  page.route(url, async (route) => {
    const response = await route.fetch();
    const text = await response.text();
    const body = replacements.reduce((body, [old, fresh]) => body.replaceAll(old, fresh), text);
    await route.fulfill({ response, body });
  });

test("an unknown code shows its detail as text, and the game goes on", async ({ page, game }) => {
  await rewrite(page, "**/guesses", [
    ["repeated_digit", "unlucky_number"],
    ["The digit 1", "<b>1</b>"],
  ]);
  await rewrite(page, "**/review", [['"grade":"', '"grade":"almost_']]);
  await game.open();
  await game.enter("112");
  await expect(game.notice).toContainText("112: <b>1</b> appears more than once.");
  await game.input.fill("");
  await game.play("280");
  await expect(page.locator(".review-chart .badge")).toContainText("Not graded");
});

test("a room of an unknown mode and status can be played", async ({ page, game, post }) => {
  const { code } = await post("/rooms", { start: "now" });
  const rival = await post(`/rooms/${code}/players`, { name: "Jun" });
  await post(`/games/${rival.id}/give-up`);
  await page.route("**/events?*", (route) => route.abort());
  await rewrite(page, `**/rooms/${code}`, [
    ['"race","status":"playing"', '"relay","status":"extra_innings"'],
    ['"start":"now","computer":null', '"start":"at_noon","computer":"grandmaster"'],
    ["gave_up", "ejected"],
  ]);
  await page.goto(`/#room=${code}`);
  await expect(game.state).toHaveText("Under way");
  await game.fillInSeat("Mina");
  await game.onField();
  await game.play("280");
  await game.expectText("#outcome", "Place 1 of 2.");
  await expect(game.standings.nth(1)).toContainText("Finished");
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
