import { expect, poster } from "../support/fixtures.js";
import { look, test } from "../support/strangers.js";

async function waitInRematch(game) {
  await game.press("Rematch");
  await game.press("Join");
  await expect(game.state).toHaveText("Waiting for an opponent");
}

test("whoever takes a new opponent declines the rematch that waits for them", async ({
  game: mina,
  openBrowser,
  baseURL,
}) => {
  const jun = await openBrowser();
  await look(mina);
  await look(jun, baseURL);
  for (const player of [mina, jun]) {
    await player.onField();
    await player.play("280");
  }
  await waitInRematch(mina);
  await jun.expectText("#outcome", "A rematch is waiting.");
  await jun.press("New opponent");
  await mina.expectText("#outcome", "The rematch was declined.");
  await mina.press("New opponent");
  await mina.onField();
});

test("a stranger who has gone without a word is waited for no longer than the grace", async ({
  page,
  game,
  askAsStranger,
  baseURL,
}) => {
  await page.clock.install();
  const stranger = await askAsStranger();
  await look(game);
  await game.onField();
  await poster(baseURL)(`/games/${stranger.id}/guesses`, { guess: "134" });
  await game.play("280");
  await waitInRematch(game);
  await page.clock.fastForward(30_000);
  await page.reload();
  await expect(game.state).toHaveText("Waiting for an opponent");
  await page.clock.fastForward(30_000);
  await game.expectText(".play", "Your opponent has not come back.");
  await game.press("New opponent");
  await expect(game.state).toHaveText("Looking for an opponent…");
});
