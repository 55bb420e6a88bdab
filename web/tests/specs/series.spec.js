import { expect, test } from "../support/fixtures.js";
import { read } from "../support/storage.js";

test("a class goes through rounds, and each stays reachable", async ({
  page,
  game: host,
  post,
  openBrowser,
}) => {
  await host.hostOnBigScreen();
  const pupil = await openBrowser();
  await pupil.join(page.url(), "Jun");
  const sol = await post(`/rooms/${host.code}/players`, { name: "Sol" });
  await host.press("Start the race");
  await pupil.onField();
  await pupil.play("280");
  await post(`/games/${sol.id}/give-up`);

  await host.press("Rematch");
  await host.expectText(".absentees", "Not here from the round before: Jun, Sol");
  await pupil.expectText("#outcome", "A rematch is waiting.");
  const second = host.code;
  const again = await post(`/rooms/${second}/players`, { name: "Sol" });
  await expect(page.getByText("Not here from")).not.toContainText("Sol");
  await host.press("Start the race");
  await pupil.expectText("#outcome", "Round 2 is under way.");
  await post(`/games/${again.id}/guesses`, { guess: "280" });
  await pupil.expectText("#outcome", "The series has gone on to round 2.");

  await page.reload();
  await host.follow("Round 1");
  await page.reload();
  await host.expectText(".room-state", "Finished · Winner: Jun");
  await host.expectText(".about", "gone on to round 2.");
  expect(await host.downloadCsv()).toContain('"1","Jun","solved"');
  await host.follow("Round 2");
  await host.expectText(".room-state", "Finished · Winner: Sol");
  expect(await host.downloadCsv()).toContain('"1","Sol","solved"');
});

test("a host who chooses the next secret sits that round out", async ({
  page,
  game: host,
  post,
}) => {
  await host.join("/#new=race", "Mina");
  await host.press("Start the race");
  await host.onField();
  await host.play("280");
  await host.press("Choose the next secret");
  await host.enter("77");
  await expect(page.getByRole("dialog")).toContainText("Enter exactly 3 digits.");
  await page.getByRole("dialog").getByLabel("Secret").fill("741");
  await page.keyboard.press("Enter");
  await host.expectText(".about", "Round 2");
  await expect(page.locator("main")).not.toContainText("741");

  const jun = await post(`/rooms/${host.code}/players`, { name: "Jun" });
  await host.press("Start the race");
  await expect(host.state).toHaveText("Under way");
  await post(`/games/${jun.id}/guesses`, { guess: "741" });
  await host.expectText(".room-state", "Finished · Winner: Jun");
});

test("a host is told if a secret came too late, and a player if the next round is deleted", async ({
  page,
  game: host,
  post,
  server,
}) => {
  await host.join("/#new=race", "Mina");
  const jun = await post(`/rooms/${host.code}/players`, { name: "Jun" });
  await host.press("Start the race");
  await host.onField();
  await host.play("280");
  await post(`/games/${jun.id}/give-up`);
  await host.press("Choose the next secret");
  const next = await post(`/rooms/${host.code}/rematch`, {}, jun.id);
  await host.enter("741");
  await host.expectText(".messages", "Someone opened the next round first");

  const { places } = await read(page, "number-baseball.rooms.v1");
  await fetch(`${server.url}/rooms/${next.code}`, {
    method: "DELETE",
    headers: { "Room-Key": places[0].hostKey },
  });
  await host.expectText("#outcome", "The next round has expired or been deleted.");
  await expect(host.button("Make a new room")).toBeVisible();
});
