import { expect, test } from "../support/fixtures.js";

test("My games gives each result, and lets a dead row go", async ({ page, game, post, server }) => {
  const rooms = [];
  for (const [own, rivals] of [
    ["280", "134"],
    ["280", "280"],
    ["134", "280"],
    ["134", "134"],
  ]) {
    const room = await post("/rooms", { mode: "duel", max_attempts: 1 });
    const rival = await post(`/rooms/${room.code}/players`, { name: "Jun" });
    await page.goto(`/#room=${room.code}`);
    await page.getByLabel("Your name").fill("Mina");
    await game.button("Join").click();
    await game.onField();
    await post(`/games/${rival.id}/guesses`, { guess: rivals });
    await game.play(own);
    await expect(game.state).toContainText("Finished");
    rooms.push(room);
  }
  const { code, host_key } = rooms.at(-1);
  await fetch(`${server.url}/rooms/${code}`, {
    method: "DELETE",
    headers: { "Room-Key": host_key },
  });

  await game.follow("My games");
  const rows = page.locator(".entries-list li");
  await expect(rows).toHaveText([/Expired/, /You lost/, /A draw/, /You win!/]);
  await page.getByRole("button", { name: "Remove from the list" }).click();
  await page.reload();
  await expect(rows).toHaveCount(3);
});
