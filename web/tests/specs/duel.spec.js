import { spawn } from "node:child_process";
import { expect, holdBackReplies, stopTime, test } from "../support/fixtures.js";
import { BINARY } from "../support/servers.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const innings = (player, row) =>
  player.page.locator(`.innings tr:nth-child(${row + 1}) td:not(:empty)`);

test("two people go from a link to a duel and its rematch", async ({ game: mina, openBrowser }) => {
  await mina.open();
  await mina.follow("Duel");
  await mina.fillInSeat("Mina", "741");
  await mina.expectText(".about", "Your secret is 741.");
  await mina.button("Copy link").click();
  const link = await mina.clipboard();
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#room=\w{10}$/);

  const jun = await openBrowser();
  await jun.page.goto(link);
  await jun.expectText(".about", "3 digits · 20 attempts · 2 minutes an inning");
  await jun.expectText(".about", "Here: Mina");
  await jun.fillInSeat("Jun");
  for (const player of [mina, jun]) await player.onField();
  expect([mina.page.url(), jun.page.url()]).toEqual([link, link]);

  await mina.play("238");
  await expect(mina.state).toHaveText("Opponent’s move");
  await expect(innings(jun, 1)).toHaveText(["✓"]);
  await expect(jun.state).toHaveText("Your move");
  await jun.expectText("#room-news", "Mina has moved.");
  await mina.enter("280");
  await expect(mina.notice).toContainText("280: Wait for your opponent’s move");
  await jun.play("147");
  await expect(innings(mina, 2)).toHaveText(["147 2B1S"]);
  await mina.expectText("#room-news", "Jun: 1 4 7. 2 balls, 1 strike.");
  await expect(mina.notice).toBeEmpty();

  await mina.play("");
  await mina.expectText("#outcome", "Waiting for Jun");
  await jun.play("714");
  await mina.expectText("#outcome", "You win! The secret was 280.\nMina 1 : 0 Jun");
  await jun.expectText("#outcome", "Winner: Mina The secret was 741.");
  await expect(jun.page.locator(".review-chart .played")).toHaveCount(2);

  await jun.button("Rematch").click();
  await jun.page.getByLabel("Your secret").fill("123");
  await jun.page.keyboard.press("Enter");
  await mina.expectText("#outcome", "A rematch is waiting.");
  await mina.page.keyboard.press("Tab");
  await mina.page.keyboard.press("Space");
  await expect(mina.button("Join")).toBeFocused();
  await mina.page.keyboard.press("Space");
  for (const player of [mina, jun]) await player.onField();
  await mina.play("123");
  await jun.play("280");
  // Jun has joined first this time, and each player keeps their side.
  await jun.expectText("#outcome", "A draw The secret was 280.\nMina 1 : 0 Jun");

  const latecomer = await openBrowser();
  for (const visitor of [latecomer, mina]) {
    await visitor.page.goto(link);
    await expect(visitor.page).toHaveURL(jun.page.url());
    await visitor.expectText(".room-state", "Finished · A draw");
    await expect(visitor.page.locator(".innings bdi")).toHaveText(["Mina", "Jun"]);
  }
});

test("a duel is won by a rival who gives up, or runs out of time", async ({ game, post }) => {
  const room = await post("/rooms", { mode: "duel" });
  const rival = await post(`/rooms/${room.code}/players`, { name: "Jun" });
  await game.join(`/#room=${room.code}`, "Mina");
  await game.onField();
  await post(`/games/${rival.id}/give-up`);
  await game.expectText("#outcome", "You win! Jun gave up.");

  const hurried = await post("/rooms", { mode: "duel", time_limit: 1 });
  await game.page.goto(`/#room=${hurried.code}`);
  await game.button("Join").click();
  await expect(game.button("Leave")).toBeVisible();
  await post(`/rooms/${hurried.code}/players`, { name: "Jun" });
  await game.expectText("#outcome", "Nobody won Mina ran out of time. Jun ran out of time.");
});

test("a full duel says so, and can be watched", async ({ page, game, post }) => {
  const { code } = await post("/rooms", { mode: "duel" });
  const players = [];
  for (const name of ["Mina", "Jun"]) players.push(await post(`/rooms/${code}/players`, { name }));
  await page.goto(`/#room=${code}`);
  await game.expectText(".about", "This room is full, so you are watching.");
  await post(`/games/${players[0].id}/guesses`, { guess: "238" });
  await game.expectText(".room-state", "Waiting for Jun");
  await post(`/games/${players[1].id}/guesses`, { guess: "280" });
  await game.expectText(".room-state", "Finished · Winner: Jun");
  await expect(innings(game, 1)).toHaveText(["238 1B1S"]);

  await post(`/rooms/${code}/rematch`, {}, players[0].id);
  await game.button("Go to the rematch").click();
  await game.expectText(".about", "This rematch is for the same two players");
});

for (const level of ["Easy", "Normal", "Perfect"]) {
  test(`the computer plays at ${level}, with no name to type`, async ({ page, game }) => {
    await game.open();
    await game.follow("Computer");
    await page.getByLabel(level).check();
    await game.button("Play").click();
    await game.onField();
    await game.expectText(".view", `Computer · ${level}`);
    await game.play("134");
    await expect(innings(game, 1)).toHaveText([/^\d{3} \dB\dS$/]);
    // The computer may be lucky at once.
    if (await game.input.isEnabled()) await game.enter("280");
    await game.button("Rematch").click();
    await game.button("Play").click();
    await game.expectText(".view", `Computer · ${level} · Round 2`);
  });
}

test("a terminal player and a page player share a duel", async ({ page, game }) => {
  await page.goto("/#new=duel");
  await game.fillInSeat("Mina", "741");
  await expect(game.button("Copy link")).toBeVisible();
  const flags = ["play", "--lang", "en", "--name", "Jun", "--secret", "123", page.url()];
  const terminal = spawn(BINARY, flags, { env: {} });
  let transcript = "";
  terminal.stdout.on("data", (text) => (transcript += text));
  try {
    await game.onField();
    terminal.stdin.write("147\n");
    await game.play("123");
    await game.expectText("#outcome", "You win!");
    await expect(innings(game, 2)).toHaveText(["147 2B1S"]);
    await expect.poll(() => transcript).toContain("Wins: Mina 1 : 0 Jun");
  } finally {
    terminal.kill();
  }
});

for (const [how, prepare] of Object.entries({
  "the room's event overtakes the reply": async ({ page }) => {
    const answer = await holdBackReplies(page, "**/guesses");
    const read = await holdBackReplies(page, /\/games\/[^/]+$/);
    return async () => {
      await expect(page.locator(".room-state")).toContainText("Finished");
      answer();
      await expect(page.locator(".log li")).toHaveCount(1);
      read();
    };
  },
  "there is no stream": async ({ page }) => {
    await page.route("**/events?*", (route) => route.abort());
    await Promise.all([page.waitForRequest("**/events?*"), page.reload()]);
    return () => {};
  },
})) {
  test(`the keypad goes at once after a losing guess, if ${how}`, async ({ page, game, post }) => {
    const { code } = await post("/rooms", { mode: "duel" });
    const rival = await post(`/rooms/${code}/players`, { name: "Jun" });
    // No timer can come to the rescue.
    await stopTime(page);
    await game.join(`/#room=${code}`, "Mina");
    await game.onField();
    await post(`/games/${rival.id}/guesses`, { guess: "280" });
    await expect(innings(game, 1)).toHaveText(["✓"]);
    const afterGuess = await prepare(game);
    await game.onField();
    await game.enter("134");
    await afterGuess();
    await game.expectText("#outcome", "Winner: Jun");
    await expect(game.input).toBeHidden();
  });
}
