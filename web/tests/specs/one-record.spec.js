// Nothing that a device has played or hosted is lost or counted twice.

import { expect, test } from "../support/fixtures.js";
import { codeOf, rowsOf } from "../support/leagues.js";
import {
  addDevice,
  confirm,
  deviceLink,
  expectFigures,
  expectRecordOf,
  keyOf,
  profileOf,
  secondDevice,
  signUp,
} from "../support/players.js";
import { store } from "../support/storage.js";

async function winGames(game, count) {
  await game.open();
  for (let played = 0; played < count; played++) {
    await game.play("280");
    await game.startWith("Play again");
  }
}

const expectPlayed = (game, played) =>
  expect.poll(async () => (await profileOf(game)).solo[0]?.played).toBe(played);

test("a league and a room from before the record reach its other device, and outlast a sign-out", async ({
  page,
  game,
  post,
  server,
  openBrowser,
}) => {
  const { code, host_key: hostKey } = await post("/leagues", { name: "Class" });
  await store(page, { "number-baseball.leagues.v1": [{ code, name: "Class", hostKey }] });
  await game.hostOnBigScreen();
  const room = game.code;
  const tablet = await secondDevice(game, openBrowser, server.url);
  await confirm(game, "Sign out");

  await tablet.page.getByRole("link", { name: /^Class/ }).click();
  await tablet.press("Lock");
  await expect(tablet.button("Unlock")).toBeVisible();
  await expect(rowsOf(tablet)).toHaveCount(0);
  expect(codeOf(tablet)).toBe(code);
  await tablet.page.goto(`/#room=${room}`);
  await expect(tablet.page.locator("[data-text=deleteRoom]")).toBeVisible();
});

test("forty rounds against the computer leave a challenge in the list", async ({
  page,
  game,
  post,
}) => {
  const { code, host_key: hostKey } = await post("/rooms", { start: "now" });
  const rounds = Array.from({ length: 39 }, (_, n) => ({
    code: `GONE${n}`,
    kind: "computer",
    hostKey: "x",
  }));
  await store(page, {
    "number-baseball.rooms.v1": { places: [{ code, kind: "challenge", hostKey }, ...rounds] },
  });
  await page.goto("/#new=computer");
  await game.press("Play");
  await game.onField();
  await page.goto("/#mine");
  await expect(page.locator("a[href^='#room=']")).toHaveCount(41);
  await page.locator(`a[href='#room=${code}']`).click();
  await expect(page.locator("[data-text=deleteRoom]")).toBeVisible();
});

test("a duel that was running when the record was made counts in it", async ({ page, game }) => {
  await page.goto("/#new=computer");
  await game.press("Play");
  await game.onField();
  await game.play("134");
  const duel = page.url();
  await signUp(game, "Mina");
  await expect(page.getByRole("link", { name: /^Computer .* 1 attempt/ })).toBeVisible();
  await page.goto(duel);
  await game.onField();
  await game.giveUp();
  await expect.poll(async () => (await profileOf(game)).computer.normal?.lost).toBe(1);
});

test("23 games that were played while the key was refused all count", async ({ page, game }) => {
  await signUp(game, "Mina");
  const headers = { "Player-Key": await keyOf(game) };
  const { key } = await (await page.request.post("/me/key", { headers })).json();
  await winGames(game, 23);
  await addDevice(game, `/#player=${key}`, "Mina");
  await expectPlayed(game, 23);
  expect((await profileOf(game)).imports).toHaveLength(1);
});

for (const first of ["deleting", "other"]) {
  test(`nine games stay nine when the ${first} device starts the next record`, async ({
    game,
    server,
    openBrowser,
  }) => {
    await winGames(game, 3);
    const tablet = await secondDevice(game, openBrowser, server.url);
    await winGames(tablet, 5);
    await expectPlayed(tablet, 8);
    await tablet.page.goto("/#me");
    await expectFigures(tablet, [0, 0, 0, 0], [8, 8, "1.0", 1]);
    await tablet.page.goto("about:blank");
    // The tablet never learns of this one.
    await winGames(game, 1);
    await game.page.goto("/#me");
    await confirm(game, "Delete my record");
    await expect(game.button("Start my record")).toBeVisible();

    const [starter, joiner] = first === "deleting" ? [game, tablet] : [tablet, game];
    await signUp(starter, "Mina");
    await joiner.page.goto(await deviceLink(starter));
    await joiner.page.getByRole("button", { name: /^(Continue|They are mine: add them)$/ }).click();
    await expectRecordOf(joiner, "Mina");
    await expectFigures(joiner, [0, 0, 0, 0], [9, 9, "1.0", 1]);
    await expectPlayed(joiner, 9);
  });
}
