import { expect, test } from "../support/fixtures.js";
import { HOSTING, MOVES_AND_HINTS, read, store, TOGETHER, VERSION_1 } from "../support/storage.js";

test("a later version's data is left alone", async ({ page, game }) => {
  await store(page, { "number-baseball.stats.v3": { from: "the future" } });
  await game.open();
  await game.play("280");
  await game.expectStats(1, 1, "1.0", 1);
  expect(await read(page, "number-baseball.stats.v3")).toEqual({ from: "the future" });
});

test("the lists of games in storage stop growing", async ({ page, game }) => {
  const ids = Array.from({ length: 500 }, (_, index) => `old-${index}`);
  await store(page, {
    "number-baseball.stats.v1": { open: ids },
    "number-baseball.notes.v1": ids.map((id) => ({ game: id, marks: [] })),
    "number-baseball.moves.v1": ids.map((id) => ({ game: id })),
    "number-baseball.rooms.v1": { places: ids.slice(0, 60).map((code) => ({ code })) },
    "number-baseball.recent.v1": ids.map((id) => ({ game: id })),
    "number-baseball.hints.v1": ids.map((id) => ({ game: id })),
  });
  await game.open();
  await game.button("1: not marked").click();
  expect((await read(page, "number-baseball.stats.v2")).open).toHaveLength(200);
  expect(await read(page, "number-baseball.notes.v2")).toHaveLength(20);
  expect(await read(page, "number-baseball.moves.v1")).toHaveLength(200);
  await game.button("Hint").click();
  await expect(page.locator(".hint")).toBeVisible();
  expect(await read(page, "number-baseball.hints.v2")).toHaveLength(20);
  await game.play("134");
  expect(await read(page, "number-baseball.recent.v1")).toHaveLength(10);
  await game.follow("Computer");
  await game.button("Play").click();
  await expect(page).toHaveURL(/#room=/);
  const places = async () => (await read(page, "number-baseball.rooms.v1")).places;
  await expect.poll(places).toHaveLength(40);
});

for (const [kind, junk] of Object.entries({
  "broken JSON": "{not json",
  "the wrong types": [null, 7, { marks: 3 }],
  "the wrong fields": {
    language: "xx",
    options: { length: 99, zero: [], max_attempts: 1e9 },
    open: { length: 5 },
    tallies: { "3-anywhere-distinct": { played: -1, best: "1", histogram: [null, "x"] } },
    entries: [null, { guess: 1 }],
  },
})) {
  test(`the page works when storage holds ${kind}`, async ({ page, game }) => {
    const keys = [VERSION_1, MOVES_AND_HINTS, TOGETHER, HOSTING].flatMap((text) =>
      Object.keys(JSON.parse(text)),
    );
    await store(page, Object.fromEntries(keys.map((key) => [key, junk])));
    await game.open();
    await game.play("134", "280");
    await game.expectStats(1, 1, "2.0", 2);
    await game.follow("My games");
    await expect(page.getByText("Nothing here yet.")).toBeVisible();
    await game.follow("Daily");
    await game.expectStats(0, 0, 0, 0);
  });
}

test("the page works when storage is blocked", async ({ page, game }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await game.open();
  await game.button("한국어").click();
  await game.play("134");
  await expect(game.log).toHaveText(["1번째 시도: 134 - 0B0S 아웃"]);
  await game.reload();
  await expect(game.log).toHaveCount(1);
  await game.startWith("New game");
  await game.play("280");
  await game.expectStats(1, 1, "1.0", 1);
});

test("an old room is forgotten only once it is over", async ({ page, game, post }) => {
  const [running, finished] = [await post("/rooms", { start: "now" }), await post("/rooms", {})];
  const seat = await post(`/rooms/${running.code}/players`, { name: "Mina" });
  await post(`/rooms/${finished.code}/finish`, {}, finished.host_key);
  const gone = Array.from({ length: 45 }, (_, n) => ({ code: `GONE${n}`, hostKey: `key${n}` }));
  const old = [{ code: running.code, gameId: seat.id }, { code: finished.code }];
  await store(page, { "number-baseball.rooms.v1": { places: [...old, ...gone] } });
  await page.goto("/#new=computer");
  await game.press("Play");
  await game.onField();
  const places = async () => (await read(page, "number-baseball.rooms.v1")).places;
  await expect.poll(places).toHaveLength(41);
  await page.goto(`/#room=${running.code}`);
  await game.onField();
});

test("games that were never touched do not crowd out one that was", async ({
  page,
  game,
  openTab,
}) => {
  await game.open();
  await game.play("134");
  const begun = page.url();
  const { open } = await read(page, "number-baseball.stats.v2");
  const moves = await read(page, "number-baseball.moves.v1");
  const untouched = Array.from({ length: 199 }, (_, n) => ({ game: `untouched-${n}` }));
  await store(page, {
    "number-baseball.stats.v2": { open: [...open, ...untouched] },
    "number-baseball.moves.v1": [...moves, ...untouched],
  });
  await page.goto(begun);
  await game.play("567");
  await (await openTab("/")).input.waitFor();
  const latestOpen = async () => (await read(page, "number-baseball.stats.v2")).open.at(-1).game;
  await expect.poll(latestOpen).not.toContain("untouched");
  await game.play("280");
  await game.expectStats(1, 1, "3.0", 3);
});
