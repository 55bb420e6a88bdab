import jsQR from "jsqr";
import { expect, stopTime, test } from "../support/fixtures.js";

test("a race is played from its lobby to its rematch", async ({ game: mina, openBrowser }) => {
  await mina.open();
  await mina.follow("Race");
  await mina.fillInSeat("Mina");
  await expect(mina.standings).toHaveCount(1);

  const jun = await openBrowser();
  await jun.open();
  await jun.follow("My games");
  const shown = await mina.page.locator(".invite .code").textContent();
  await jun.page.getByLabel("Have a code?").fill(` ${shown.toLowerCase()} `);
  await jun.page.keyboard.press("Enter");
  await jun.fillInSeat("<b>Jun</b>");
  await expect(jun.page).toHaveURL(mina.page.url());
  await expect(mina.standings.locator("bdi")).toHaveText(["Mina", "<b>Jun</b>"]);

  await jun.button("Start the race").click();
  for (const player of [mina, jun]) await player.onField();
  await expect(mina.page.getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
  await jun.play("820");
  await expect(mina.page.locator(".leaders .ball")).toHaveCount(2);
  await expect(mina.page.locator(".leaders .strike")).toHaveCount(1);
  await expect(mina.standings.nth(1)).not.toContainText("820");

  await jun.play("280");
  await jun.expectText("#outcome", "Place 1 of 2. Others are still playing.");
  await mina.play("134");
  await mina.giveUp();
  await mina.expectText("#outcome", "You gave up The secret was 280.");
  await expect(mina.standings.locator(".guesses")).toHaveText(["820 2B1S 280 0B3S", "134 0B0S"]);
  await expect(mina.page.locator(".review-chart .played")).toHaveCount(1);

  await mina.button("Rematch").click();
  await jun.button("Go to the rematch").click();
  await expect(mina.standings).toHaveText([/Mina/, /Jun.*1 win/]);
});

test("a host runs a class from a projector", async ({ page, game, post, openBrowser }) => {
  await page.goto("/#new=race");
  await page.getByLabel("I will host on a big screen").check();
  await page.getByText("Options").click();
  await page.getByLabel("Time limit").selectOption("3 minutes");
  await game.button("Make a link").click();

  const picture = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { width, height, pixels: [...canvas.getImageData(0, 0, width, height).data] };
    },
    [...picture],
  );
  expect(jsQR(new Uint8ClampedArray(pixels), width, height).data).toBe(page.url());

  const pupil = await openBrowser();
  await pupil.join(page.url(), "Rude");
  await expect(pupil.state).toHaveText("Waiting for the host to start");
  await game.button("Remove Rude").click();
  await game.button("Remove").click();
  await pupil.expectText(".about", "the host removed you");

  const games = [];
  for (const name of ['=1+1, "x"', "007", "민아", "Mar 5"]) {
    games.push(await post(`/rooms/${game.code}/players`, { name }));
  }
  await game.button("Start the race").click();
  await expect(page.getByRole("timer")).toHaveText(/^(3:00|2:\d\d)$/);
  for (const guess of ["012", "280"]) await post(`/games/${games[2].id}/guesses`, { guess });
  await game.button("Finish").click();
  await page.getByRole("dialog").getByRole("button", { name: "Finish" }).click();
  await game.expectText(".room-state", "Finished · Winner: 민아");

  const csv = await game.downloadCsv();
  expect(csv.replace(/"2","[\d.]+"/, '"2","S"').split("\r\n")).toEqual([
    '\ufeff"rank","name","status","attempts","seconds","wins","guesses"',
    '"1","민아","solved","2","S","1","012 2B0S / 280 0B3S"',
    `"","'=1+1, ""x""","stopped","0","","0",""`,
    `"","'007","stopped","0","","0",""`,
    `"","'Mar 5","stopped","0","","0",""`,
    "",
  ]);
});

test("a visitor can just watch, join later and leave", async ({ page, game, post }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  const { code } = await post("/rooms");
  await page.goto(`/#room=${code}`);
  await game.button("Just watch").click();
  await page.reload();
  await game.button("Share…").click();
  expect(await page.evaluate(() => window.shared)).toEqual({ text: page.url() });
  await game.button("Join").click();
  await game.fillInSeat("Mina");
  await expect(game.standings).toHaveCount(1);
  await game.button("Leave").click();
  await expect(game.standings).toHaveCount(0);
  await expect(page.locator(".about")).not.toContainText("Your seat is gone");
});

test("a screen reader gets a crowd's moves as one summary", async ({ page, game, post }) => {
  const { code } = await post("/rooms", { start: "now" });
  const rivals = [];
  for (const name of "ABCDEF") rivals.push(await post(`/rooms/${code}/players`, { name }));
  await stopTime(page);
  await game.join(`/#room=${code}`, "Mina");
  await game.onField();
  await post(`/games/${rivals[0].id}/guesses`, { guess: "134" });
  const first = "1 new guess by rivals, the best with 0 strikes.";
  await game.expectText("#room-news", first);

  for (const { id } of rivals) await post(`/games/${id}/guesses`, { guess: "281" });
  await post(`/games/${rivals[5].id}/guesses`, { guess: "280" });
  await expect(game.standings.first().locator("bdi")).toHaveText("F");
  await game.expectText("#room-news", first);
  await page.clock.runFor(15_000);
  await game.expectText("#room-news", "F solved it. 7 new guesses by rivals");
});
