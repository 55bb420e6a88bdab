import { expect, test } from "../support/fixtures.js";

test("a duel in which a first guess never comes is called off, and says why", async ({
  page,
  game,
  post,
}) => {
  const { code } = await post("/rooms", { mode: "duel", time_limit: 1, grace: 1 });
  await game.join(`/#room=${code}`, "Mina");
  await post(`/rooms/${code}/players`, { name: "Jun" });
  await game.expectText("#outcome", "Called off No guess came in time from Mina, Jun");
  await game.press("Invite someone else");
  await expect(page).toHaveURL(/#new=duel$/);
});

test("either player can call a rematch off, and the other is told", async ({
  game: mina,
  openBrowser,
}) => {
  await mina.join("/#new=duel", "Mina");
  await mina.expectText(".about", "2 minutes an inning (30 minutes for the first)");
  const jun = await openBrowser();
  await jun.join(mina.page.url(), "Jun");
  await jun.onField();
  await jun.giveUp();
  await mina.expectText("#outcome", "Called off A player left before both had guessed");

  await mina.press("Rematch");
  await mina.press("Join");
  await expect(mina.button("Leave")).toBeVisible();
  await jun.press("Decline");
  await mina.expectText("#outcome", "Called off The rematch was declined.");
  await jun.expectText("#outcome", "The rematch was declined.");

  await jun.press("Go to the latest round");
  await jun.press("Rematch");
  await jun.press("Join");
  await expect(jun.button("Leave")).toBeVisible();
  await mina.press("Go to the rematch");
  await expect(mina.button("Decline")).toBeVisible();
  await jun.press("Leave");
  await mina.expectText(".about", "The rematch was declined.");
});
