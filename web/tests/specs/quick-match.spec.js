import { expect, holdBack, loseReply, PHONE, poster } from "../support/fixtures.js";
import { audit, outOfView } from "../support/looks.js";
import { profileOf, signUp } from "../support/players.js";
import { look, test } from "../support/strangers.js";

const roomOf = async ({ page }, code) => (await page.request.get(`/rooms/${code}`)).json();

test("two strangers meet, play, and have a rematch", async ({
  game: mina,
  openBrowser,
  baseURL,
}) => {
  await signUp(mina, "Mina");
  await look(mina);
  await expect(mina.state).toHaveText("Looking for an opponent…");
  await expect(mina.page.locator(".invite:visible, .clock:visible")).toHaveCount(0);
  await audit(mina.page, "waiting");
  await mina.setHidden(true);

  const jun = await openBrowser({ locale: "ko-KR" });
  await look(jun, baseURL);
  await expect(mina.page).toHaveTitle(/begun/);
  await mina.setHidden(false);
  await mina.onField();
  await expect(jun.page.locator(".innings bdi")).toHaveText(["홈", "원정"]);
  await mina.play("280");
  await expect(jun.input).toBeFocused();
  await jun.play("123");
  await mina.expectText("#outcome", "Home 1 : 0 Away");
  expect((await profileOf(mina)).duels).toEqual({ won: 1, drawn: 0, lost: 0 });

  await jun.button("한 판 더").click();
  await expect(jun.page.getByLabel("이름")).toHaveCount(0);
  await jun.press("참가");
  await mina.expectText("#outcome", "A rematch is waiting.");
  await mina.press("Go to the rematch");
  await mina.press("Join");
  await mina.onField();
  await expect(mina.page.locator(".innings .mine bdi")).toHaveText("Home");
});

test("the offer is renewed through a reload, and the computer comes after ten seconds", async ({
  page,
  game,
  askAsStranger,
}) => {
  const isRenewal = (response) => response.headers()["idempotent-replayed"] === "true";
  const renewal = async () => (await page.waitForResponse(isRenewal)).finished();
  await page.clock.install();
  await Promise.all([renewal(), look(game)]);
  await Promise.all([renewal(), page.reload()]);
  await expect(game.button("Cancel")).toBeVisible();
  await expect(game.button("Play the computer")).toBeHidden();
  await Promise.all([renewal(), page.clock.runFor(10_000)]);

  await game.button("Play the computer").click();
  await game.onField();
  await expect(page.locator(".innings bdi")).toHaveText(["Computer", "Me"]);
  expect((await askAsStranger()).status).toBe("waiting");
});

test("a stranger who comes as the computer is chosen is the one opponent", async ({
  page,
  game,
  askAsStranger,
}) => {
  await page.clock.install();
  await look(game);
  await expect(game.button("Cancel")).toBeVisible();
  await page.clock.runFor(10_000);
  const roomsMade = [];
  page.on("request", (request) => request.url().endsWith("/rooms") && roomsMade.push(request));
  const release = await holdBack(page, "**/finish");
  await game.button("Play the computer").click();
  const stranger = await askAsStranger();
  const refusal = page.waitForResponse("**/finish");
  release();
  expect((await refusal).status()).toBe(403);
  await game.onField();
  await game.play("123");
  expect([game.code, roomsMade]).toEqual([stranger.room, []]);
  await expect(page.locator(".problem:not(:empty)")).toHaveCount(0);
});

test("cancelling or going to another screen withdraws the offer", async ({ page, game }) => {
  for (const leave of [() => game.press("Cancel"), () => game.follow("Daily")]) {
    await look(game);
    const { code } = game;
    await leave();
    await expect.poll(async () => (await roomOf(game, code)).called_off).toBe(true);
    await expect(page).not.toHaveURL(/#room=/);
  }
});

test("closing the tab withdraws the offer, so the next stranger waits for another", async ({
  page,
  game,
  askAsStranger,
  baseURL,
}) => {
  await look(game);
  await expect(game.button("Cancel")).toBeVisible();
  const read = async () => (await fetch(`${baseURL}/rooms/${code}`)).json();
  const { code } = game;
  await page.close({ runBeforeUnload: true });
  await expect.poll(async () => (await read()).status).toBe("finished");
  expect((await read()).call_off_reason).toBe("left");
  expect((await askAsStranger()).status).toBe("waiting");
});

test("a reload goes on looking, with the same secret", async ({ page, game, askAsStranger }) => {
  await page.goto("/#new=duel");
  await page.getByLabel("Your secret").fill("741");
  await game.press("Quick match");
  await game.expectText(".about", "Your secret is 741.");
  await page.reload();
  await expect(game.state).toHaveText("Looking for an opponent…");
  await game.expectText(".about", "Your secret is 741.");
  await askAsStranger();
  await game.onField();
});

test("an offer that has ended elsewhere can be made again", async ({ page, game, baseURL }) => {
  await look(game);
  const { code } = game;
  const gameId = await page.evaluate(
    () => JSON.parse(localStorage["number-baseball.rooms.v1"]).places[0].gameId,
  );
  await poster(baseURL)(`/rooms/${code}/finish`, {}, gameId);
  await game.expectText(".about", "The search was cancelled.");
  await expect(game.button("Rematch")).toHaveCount(0);
  await game.press("Find a stranger");
  await expect(game.state).toHaveText("Looking for an opponent…");
  expect(game.code).not.toBe(code);
});

test("a lost reply or a closed tab does not make a player their own opponent", async ({
  page,
  game,
  openTab,
}) => {
  await page.goto("/#new=duel");
  await page.route("**/matches", loseReply);
  const lost = page.waitForEvent("requestfailed");
  await game.press("Quick match");
  await lost;
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await look(game);
  await expect(game.state).toHaveText("Looking for an opponent…");

  const other = await openTab("/");
  await page.close();
  await look(other);
  await expect(other.state).toHaveText("Looking for an opponent…");
});

test("the form's length and secret go into the match", async ({ page, game }) => {
  await page.goto("/#new=duel");
  await page.getByLabel("Your secret").fill("7411");
  await page.locator("summary").click();
  await page.getByLabel("4", { exact: true }).check();
  await page.getByLabel("Hard mode").check();
  await expect(page.getByText("A quick match uses only the length")).toBeVisible();
  await game.press("Quick match");
  await expect(page.getByRole("alert").first()).toHaveText("Use each digit only once.");
  await page.getByLabel("Your secret").fill("7412");
  await game.press("Quick match");
  await game.expectText(".about", "4 digits · 20 attempts · 1 minute an inning");
  await game.expectText(".about", "Your secret is 7412.");
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("the button and both ways out of waiting are in view", async ({ page, game }) => {
    await page.clock.install();
    await page.goto("/#new=duel");
    await expect.poll(() => outOfView(page, ["[data-text=quickMatch]"])).toEqual([]);
    await audit(page, "the form");
    await look(game);
    await expect(game.button("Cancel")).toBeInViewport({ ratio: 1 });
    await page.clock.runFor(10_000);
    await expect(game.button("Play the computer")).toBeInViewport({ ratio: 1 });
  });
});
