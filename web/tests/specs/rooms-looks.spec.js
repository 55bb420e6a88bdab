// Every screen for playing together, with the most players and the longest names.

import { expect, LONGER_THAN_A_DOUBLE_PRESS, PHONE, test } from "../support/fixtures.js";
import { audit, outOfView, SIZES } from "../support/looks.js";

const longName = (seat) => `${seat}`.padEnd(20, seat % 2 ? "W" : "뷁");

async function crowdedRace(post, options) {
  const room = await post("/rooms", { length: 5, secret: "12345", ...options });
  const games = [];
  for (let seat = 1; seat < 50; seat++) {
    games.push(await post(`/rooms/${room.code}/players`, { name: longName(seat) }));
  }
  return { ...room, games };
}

async function joinByTouch(page, code) {
  await page.goto(`/#room=${code}`);
  await page.locator("[autocomplete=nickname]").fill(longName(50));
  await page.locator("form [data-text=join]").click();
}

for (const [name, options] of Object.entries({
  "a light desktop in Korean": { colorScheme: "light", locale: "ko-KR" },
  "a dark phone in English": { ...PHONE, colorScheme: "dark" },
})) {
  test.describe(name, () => {
    test.use(options);

    test("every screen passes axe and fits the width", async ({ page, game, post }) => {
      test.slow();
      const check = async (selector, state) => {
        await expect(page.locator(selector).first()).toBeVisible();
        await audit(page, state);
      };
      await page.goto("/#new=race");
      await page.locator("summary").click();
      await check("select", "setting a race up");

      const race = await crowdedRace(post, {});
      await page.goto(`/#room=${race.code}`);
      await check(".about form", "the door");
      await joinByTouch(page, race.code);
      await page.locator("[data-text=startRace]").click();
      await expect(game.input).toBeVisible();
      await post(`/games/${race.games[0].id}/guesses`, { guess: "12354" });
      await check(".leaders", "a race");
      await post(`/rooms/${race.code}/finish`, {}, race.host_key);
      await check("#outcome", "a race's end");

      const duel = await post("/rooms", { mode: "duel" });
      await joinByTouch(page, duel.code);
      await check(".invite", "a duel's lobby");
      const rival = await post(`/rooms/${duel.code}/players`, { name: longName(1) });
      await post(`/games/${rival.id}/guesses`, { guess: "238" });
      await expect(game.input).toBeFocused();
      await game.play("280");
      await check(".judgement", "a duel's end");

      await page.goto("/#daily");
      await game.loaded();
      await game.play("1234");
      await page.locator("[data-text=giveUp]").click();
      await page.locator("[data-text=reallyGiveUp]").click();
      await check(".everyone .histogram", "the daily puzzle's end");
      await page.goto("/#mine");
      await check(".entries-list li", "my games");
    });
  });
}

for (const [width, height] of SIZES) {
  test.describe(`${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("rivals, the clock, the keys and the latest score stay in view", async ({
      page,
      context,
      game,
      post,
    }) => {
      const always = [
        "#guess",
        ".guess-form button",
        ".log li:last-child",
        "#notice",
        ".actions > button",
      ];
      const expectInView = (...more) =>
        expect.poll(() => outOfView(page, [...always, ...more])).toEqual([]);
      const playAndLoseTheLine = async (...guesses) => {
        await game.onField();
        await game.play(guesses[0]);
        await context.setOffline(true);
        await game.enter(guesses[1]);
      };

      const race = await crowdedRace(post, { start: "now", time_limit: 600 });
      await joinByTouch(page, race.code);
      await playAndLoseTheLine("67890", "54321");
      await expectInView(".clock", ".leaders li:first-child");
      await context.setOffline(false);

      await page.goto("/#new=duel");
      await expect.poll(() => outOfView(page, ["[data-text=makeLink]"])).toEqual([]);
      await page.locator("[data-text=makeLink]").tap();
      await expect.poll(() => outOfView(page, ["[data-text=copyLink]"])).toEqual([]);

      const duel = await post("/rooms", { mode: "duel" });
      const rival = await post(`/rooms/${duel.code}/players`, { name: longName(1) });
      await page.goto(`/#room=${duel.code}`);
      await expect.poll(() => outOfView(page, [".about form button"])).toEqual([]);
      await page.waitForTimeout(LONGER_THAN_A_DOUBLE_PRESS);
      await joinByTouch(page, duel.code);
      await game.onField();
      for (let guess = 340; guess < 350; guess++) {
        if (new Set(String(guess)).size < 3) continue;
        await post(`/games/${rival.id}/guesses`, { guess: "134" });
        await game.play(String(guess));
      }
      await playAndLoseTheLine("567", "568");
      await expectInView(".clock", ".innings bdi", ".innings .mine td:nth-child(10)");
      await context.setOffline(false);
      await expect(game.notice).toContainText("568: Wait for your opponent");
      await post(`/games/${rival.id}/give-up`);
      await post(`/rooms/${duel.code}/rematch`, {}, rival.id);
      await expect.poll(() => outOfView(page, ["#outcome [data-text=toRematch]"])).toEqual([]);
      await expect(game.notice).toBeEmpty();

      await page.goto("/#daily");
      await playAndLoseTheLine("1234", "5678");
      await expectInView(".masthead nav a");
    });
  });
}
