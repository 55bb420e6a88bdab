import { expect, holdBack, refuseWith, test } from "../support/fixtures.js";

test("each friend has a game of a challenge, and the sender sees them all", async ({
  page,
  game,
  openBrowser,
}) => {
  await game.open();
  await game.play("134");
  await game.follow("Challenge");
  await expect(page.getByLabel("Your secret")).toBeFocused();
  await game.enter("70");
  await game.expectText(".problem", "Enter exactly 3 digits.");
  const release = await holdBack(page, "**/rooms");
  await game.enter("5");
  await game.expectText(".progress", "Making the room…");
  release();
  await expect(game.button("Copy link")).toBeVisible();
  await game.expectText(".about", "Your secret is 705.");
  await expect(game.button("Join")).toBeHidden();
  const link = page.url();
  await game.follow("My games");

  for (const [name, guesses] of [
    ["Jun", ["134", "705"]],
    ["Sol", ["705"]],
  ]) {
    const friend = await openBrowser();
    await friend.join(link, name);
    await friend.onField();
    await expect(friend.log).toHaveCount(0);
    await friend.play(...guesses);
    await expect(friend.outcome).toContainText(`You got it in ${guesses.length} attempt`);
  }

  await page.reload();
  await page
    .getByRole("link", { name: /^Solo game 3 digits · Playing · 1 attempt Expires \w+ \d+, / })
    .click();
  await expect(game.log).toHaveCount(1);
  await page.goBack();
  await page.getByRole("link", { name: /^Challenge Under way · .*Jun.*Sol.* Expires / }).click();
  await expect(game.standings.locator("bdi")).toHaveText(["Sol", "Jun"]);
  await game.button("Finish").click();
  await page.getByRole("dialog").getByRole("button", { name: "Finish" }).click();
  await expect(game.standings.locator(".guesses")).toHaveText(["705 0B3S", "134 0B0S 705 0B3S"]);
  await expect(game.button("Rematch")).toBeHidden();
});

test("a challenge says when it expires, and its results outlast it", async ({
  page,
  game,
  post,
}) => {
  await page.goto("/#new=challenge");
  await page.getByLabel("Your secret").fill("705");
  await page.keyboard.press("Enter");
  await game.expectText(".about", "Expires ");
  const { id } = await post(`/rooms/${game.code}/players`, { name: "Jun" });
  for (const guess of ["134", "705"]) await post(`/games/${id}/guesses`, { guess });
  await expect(game.standings.locator(".rank")).toHaveText(["1"]);
  const csv = await game.downloadCsv();
  expect(csv).toContain('"? 0B0S / ? 0B3S","? is a guess that stays hidden until');

  await page.route(`**/rooms/${game.code}`, refuseWith(404, "room_not_found"));
  await page.reload();
  await game.expectText("main", "This challenge has expired.");
  await expect(game.standings).toHaveText([/^1Jun.*2 0B0S\s+0B3S/]);
  expect(await game.downloadCsv()).toBe(csv);

  const typed = game.code.toLowerCase().replace(/...../, "$&-");
  await page.route(`**/rooms/${typed}`, refuseWith(404, "room_not_found"));
  await game.follow("My games");
  await page.goto(`/#room=${typed}`);
  await game.expectText("main", "This challenge has expired.");
});
