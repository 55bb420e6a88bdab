import { expect, test } from "../support/fixtures.js";

test("a host removes a pupil for good, unlocks, and deletes the room", async ({
  page,
  game: host,
  post,
  openBrowser,
}) => {
  await host.hostOnBigScreen();
  const pupil = await openBrowser();
  await pupil.join(page.url(), "Rude");
  await host.press("Remove Rude");
  await page.getByLabel("Lock the room too").check();
  await host.press("Remove");
  await pupil.expectText(".about", "The host has locked this room");
  await expect(pupil.button("Join")).toBeHidden();
  await host.expectText(".about", "Locked");

  await host.press("Unlock");
  await pupil.press("Join");
  await expect(pupil.page.getByLabel("Your name")).toBeVisible();
  await pupil.press("Join");
  await expect(host.standings).toHaveCount(1);
  const sol = await post(`/rooms/${host.code}/players`, { name: "Sol" });
  await host.press("Lock");
  await expect(host.button("Unlock")).toBeVisible();
  await host.press("Start the race");
  await pupil.onField();
  await post(`/games/${sol.id}/guesses`, { guess: "280" });
  await expect(host.standings.first()).toContainText("Sol");
  await host.press("Remove Rude");
  await expect(page.getByRole("dialog")).toContainText("this ends the race");
  await page.keyboard.press("Escape");

  await host.confirm("Delete the room");
  await expect(page).toHaveURL(/#mine$/);
  await expect(page.locator(".entries-list li")).toHaveCount(0);
  await pupil.press("Make a new room");
  await expect(pupil.page).toHaveURL(/#new=race$/);
});

test("a player is told when they may finish an untimed race", async ({ game, post }) => {
  const { code, host_key } = await post("/rooms", { time_limit: 0 });
  await game.join(`/#room=${code}`, "Mina");
  await post(`/rooms/${code}/start`, {}, host_key);
  await game.onField();
  await game.confirm("Finish");
  await game.expectText(".messages", "only after two minutes");
});

test("a shared tablet passes to the next pupil, who gets a game of their own", async ({
  page,
  game,
  post,
}) => {
  const { code } = await post("/rooms", { start: "now" });
  await game.join(`/#room=${code}`, "Jun");
  await game.onField();
  await game.play("280");
  await expect(page.locator("#outcome button")).toBeVisible();
  await game.confirm("Pass to the next player");
  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue("");
  await expect(page.locator("main")).not.toContainText("280");
  await game.fillInSeat("Sol");
  await game.onField();
  await expect(game.log).toHaveCount(0);
  await expect(game.standings.locator("bdi")).toHaveText(["Jun", "Sol"]);
});
