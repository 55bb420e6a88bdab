// Two devices play, host, sign in and out, replace the key and delete the record, in seeded random orders.
// Each game is won in another number of attempts, so a histogram shows which games a record has, and how often.

import { expect, test } from "../support/fixtures.js";
import { codeOf, rowsOf } from "../support/leagues.js";
import { confirm, deviceLink, expectRecordOf, keyOf, signUp } from "../support/players.js";
import { read } from "../support/storage.js";

const SEEDS = [1, 2, 3, 4, 5, 6];
const STEPS = 24;
const MISSES = "134 135 136 137 139 143 145 146 147 149".split(" ");

/** A small linear congruential generator. */
function picker(seed) {
  let state = seed * 7919;
  return (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[Math.floor(state / 256) % items.length];
  };
}

/** The profile that the device's key leads to, or `null`. */
async function recordOf({ game }) {
  const key = await keyOf(game);
  const reply = key && (await game.page.request.get("/me", { headers: { "Player-Key": key } }));
  return reply && reply.ok() ? { ...(await reply.json()), id: key.slice(0, 16) } : null;
}

/** Loads the profile's screen afresh, and waits until the page knows how its key stands. */
async function openProfile(device) {
  const { page } = device.game;
  await page.goto("about:blank");
  await page.goto("/#me");
  await expect(page.locator(".versus, [data-text=startRecord]")).toBeVisible();
}

const ACTIONS = {
  async begin(device, { attempts }) {
    await device.game.open();
    device.running = { attempts: attempts.shift(), url: device.game.page.url() };
    await device.game.play(...MISSES.slice(0, device.running.attempts - 1));
  },
  async finish(device) {
    const { page } = device.game;
    await page.goto("about:blank");
    await device.game.open(device.running.url);
    await device.game.play("280");
    device.games.push(device.running.attempts);
    device.running = null;
  },
  async host(device) {
    const { page } = device.game;
    await page.goto("/#new=league");
    await page.getByLabel("The league’s name").fill("League");
    await page.getByLabel("Your name").fill("Mina");
    await page.keyboard.press("Enter");
    await expect(rowsOf(device.game)).toHaveCount(1);
    device.leagues.add(codeOf(device.game));
  },
  signUp: ({ game }) => signUp(game, "Mina"),
  async signIn({ game }, { other }) {
    await openProfile(other);
    await game.page.goto(await deviceLink(other.game));
    await game.page.getByRole("button", { name: /^(Continue|They are mine: add them)$/ }).click();
    await expectRecordOf(game, "Mina");
  },
  async signOut(device) {
    await confirm(device.game, "Sign out");
    await expect(device.game.button("Start my record")).toBeVisible();
    Object.assign(device, { games: [], leagues: new Set(), running: null });
  },
  async replaceKey(device, { other }) {
    await confirm(device.game, "Replace the key");
    await device.game.press("Close");
    for (const { code } of (await recordOf(device)).leagues) other.leagues.delete(code);
  },
  async deleteRecord(device) {
    await confirm(device.game, "Delete my record");
    await expect(device.game.button("Start my record")).toBeVisible();
  },
};

function choicesFor(device, record, othersRecord, attempts) {
  const playing = device.running ? "finish" : attempts.length > 0 && "begin";
  const signing = record
    ? ["host", "signOut", "replaceKey", "deleteRecord"]
    : [
        othersRecord ? "signIn" : "signUp",
        othersRecord && "signIn",
        "signUp",
        !device.hasKey && "host",
      ];
  return [playing, playing, playing, ...signing].filter(Boolean);
}

async function expectNothingLostOrDoubled(device) {
  const { page } = device.game;
  await openProfile(device);
  await expect(async () => {
    const record = await recordOf(device);
    const wins = record?.solo[0]?.histogram ?? [];
    expect(wins.filter((count) => count > 1)).toEqual([]);
    if (record) expect(device.games.filter((attempts) => wins[attempts - 1] !== 1)).toEqual([]);
    for (const { code, host_key } of record?.leagues ?? []) if (host_key) device.leagues.add(code);

    const kept = (await read(page, "number-baseball.leagues.v1")) ?? [];
    for (const code of device.leagues) {
      const headers = { "Room-Key": kept.find((league) => league.code === code)?.hostKey ?? "" };
      expect((await page.request.patch(`/leagues/${code}`, { headers })).status()).toBe(200);
    }
  }).toPass({ timeout: 10_000 });
  device.hasKey = Boolean(await keyOf(device.game));
}

for (const seed of SEEDS) {
  test(`nothing is lost or counted twice with seed ${seed}`, async ({ server, openBrowser }) => {
    test.slow();
    const newDevice = async (name) => {
      const game = await openBrowser({ baseURL: server.url });
      await game.page.goto("/#me");
      return { name, game, games: [], leagues: new Set(), running: null, hasKey: false };
    };
    const [devices, pick] = [[await newDevice("phone"), await newDevice("tablet")], picker(seed)];
    const attempts = Array.from({ length: 11 }, (_, index) => index + 1);
    async function act(device, action) {
      const other = devices.find((each) => each !== device);
      await test.step(`${device.name}: ${action}`, async () => {
        await openProfile(device);
        await ACTIONS[action](device, { other, attempts });
        await expectNothingLostOrDoubled(device);
      });
    }
    for (let step = 0; step < STEPS; step++) {
      const device = pick(devices);
      const [own, others] = await Promise.all(
        [device, ...devices.filter((each) => each !== device)].map(recordOf),
      );
      await act(device, pick(choicesFor(device, own, others, attempts)));
    }

    // In the end both devices bring all that they have into one new record.
    for (const device of devices) if (await recordOf(device)) await act(device, "deleteRecord");
    await act(devices[0], "signUp");
    await act(devices[1], "signIn");
    await expectNothingLostOrDoubled(devices[0]);
    const { leagues } = await recordOf(devices[0]);
    expect(leagues.map(({ code }) => code).sort()).toEqual([...devices[1].leagues].sort());
  });
}
