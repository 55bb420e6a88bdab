// A room's own requests, on a bad connection and at a bad moment.

import { expect, holdBack, loseReply, runUntil, stopTime, test } from "../support/fixtures.js";

async function hostRace(game, post, ...names) {
  await game.page.goto("/#new=race");
  await game.fillInSeat("Mina");
  await expect(game.standings).toHaveCount(1);
  for (const name of names) await post(`/rooms/${game.code}/players`, { name });
}

async function confirm(game, button, answer) {
  await game.button(button).focus();
  for (const key of ["Space", "Tab"]) await game.page.keyboard.press(key);
  await expect(game.page.getByRole("dialog").getByRole("button", { name: answer })).toBeFocused();
  await game.page.keyboard.press("Space");
}

test("a join goes on being sent until it is answered", async ({ page, game, post }) => {
  const { code } = await post("/rooms", { start: "now" });
  await stopTime(page);
  await page.route("**/players", loseReply, { times: 6 });
  await page.goto(`/#room=${code}`);
  await page.getByLabel("Your name").fill("Mina");
  await page.keyboard.press("Enter");
  await runUntil(page, (soon) => expect(game.input).toBeVisible(soon));
  await expect(game.standings).toHaveCount(1);
});

test("a start whose replies are lost leaves no error behind", async ({ page, game, post }) => {
  await stopTime(page);
  await hostRace(game, post);
  let lost = 0;
  page.on("requestfailed", (request) => (lost += request.url().endsWith("/start")));
  await page.route("**/start", loseReply);
  await game.button("Start the race").click();
  await runUntil(page, () => expect(lost).toBe(4));
  await game.play("238");
  await expect(page.locator(".messages :is(.problem, .progress):not(:empty)")).toHaveCount(0);
});

test("two slow removals both happen, and the focus is not lost", async ({ page, game, post }) => {
  await hostRace(game, post, "Jun", "Sol");
  const release = await holdBack(page, "**/players/*");
  for (const name of ["Jun", "Sol"]) await confirm(game, `Remove ${name}`, "Remove");
  release();
  await expect(game.standings).toHaveCount(1);
  await expect(game.state).toBeFocused();
});

test("a removed player's next Enter does not join again", async ({ game, post, openBrowser }) => {
  await hostRace(game, post);
  const jun = await openBrowser();
  await jun.join(game.page.url(), "Jun");
  await game.button("Start the race").click();
  await jun.onField();
  await confirm(game, "Remove Jun", "Remove");
  await expect(jun.state).toBeFocused();
  await jun.enter("6");
  await jun.expectText(".about", "the host removed you");
  await expect(game.standings).toHaveCount(1);
});

test("leaving just as the race starts is explained", async ({ page, game, post }) => {
  const { code, host_key } = await post("/rooms");
  await post(`/rooms/${code}/players`, { name: "Jun" });
  await game.join(`/#room=${code}`, "Mina");
  await expect(game.standings.nth(1)).toContainText("you");
  const release = await holdBack(page, "**/games/*");
  await game.button("Leave").click();
  await post(`/rooms/${code}/start`, {}, host_key);
  release();
  await game.expectText(".about", "your game counts as given up");
});

test("a guess out of turn is not forgotten, and a needless question is withdrawn", async ({
  page,
  game,
  post,
}) => {
  const { code } = await post("/rooms", { mode: "duel" });
  const rival = await post(`/rooms/${code}/players`, { name: "Jun" });
  await game.join(`/#room=${code}`, "Mina");
  await game.onField();
  await game.play("134");
  const release = await holdBack(page, "**/guesses");
  await game.enter("456");
  await page.keyboard.type("78");
  release();
  await expect(game.notice).toContainText("456: Wait");
  await post(`/games/${rival.id}/guesses`, { guess: "134" });
  await expect(game.notice).toHaveText("456: Not played.");

  await game.button("Give up").click();
  await post(`/games/${rival.id}/give-up`);
  await expect(game.outcome).toBeFocused();
});

test("the name that wins are counted for outlasts a change of language", async ({ page, game }) => {
  await page.goto("/#new=computer");
  await game.button("Play").click();
  await game.onField();
  await game.play("280");
  await game.button("한국어").click();
  await game.button("한 판 더").click();
  await game.button("시작").click();
  await expect(page.locator(".innings .mine bdi")).toHaveText("나");
  const { players } = await (await page.request.get(`/rooms/${game.code}`)).json();
  expect(players[1].name).toBe("Me");
});

test("a seat that cannot be stored is not given up without a question", async ({
  page,
  game,
  post,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota is exceeded", "QuotaExceededError");
    };
  });
  await hostRace(game, post);
  const [question] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});
