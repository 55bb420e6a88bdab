// A test has no ears, so the browser's ways to reach a player are recorded in `window.calls`.

import { expect, holdBack, stopTime, test } from "../support/fixtures.js";
import { audit } from "../support/looks.js";

function recordCalls({ likeAndroid }) {
  const calls = (window.calls = []);
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function () {
    calls.push("sound");
    start.call(this);
  };
  navigator.vibrate = () => calls.push("vibration");
  navigator.wakeLock.request = async () => {
    window.isAwake = true;
    return { release: () => (window.isAwake = false) };
  };
  ServiceWorkerRegistration.prototype.showNotification = (_, { body }) =>
    calls.push(`by worker: ${body}`);
  window.Notification = class extends EventTarget {
    static permission = "default";
    static async requestPermission() {
      calls.push("asked");
      return (this.permission = "granted");
    }
    constructor(_, { body }) {
      super();
      if (likeAndroid) throw new TypeError("Illegal constructor");
      calls.push(body);
    }
  };
}

const expectCalls = (page, ...calls) =>
  expect.poll(() => page.evaluate(() => window.calls)).toEqual(calls);
const forgetCalls = (page) => page.evaluate(() => (window.calls.length = 0));
const expectAwake = (page, isAwake) =>
  expect.poll(() => page.evaluate(() => window.isAwake)).toBe(isAwake);

test("a hidden tab calls its player to the start, to a move and to a rematch", async ({
  page,
  game,
  post,
}) => {
  await page.addInitScript(recordCalls, {});
  const icon = page.locator("link[rel=icon]");
  await game.join("/#new=duel", "Mina");
  await expect(game.button("Leave")).toBeVisible();
  await expectCalls(page);
  await game.button("Notify me when I am away").click();
  await game.setHidden(true);
  const jun = await post(`/rooms/${game.code}/players`, { name: "Jun" });
  await expect(page).toHaveTitle("🔔 The game has begun · Number Baseball");
  await expect(icon).toHaveAttribute("href", /^data:/);
  await expectCalls(page, "asked", "sound", "vibration", "The game has begun");

  await game.setHidden(false);
  await expectAwake(page, true);
  await game.onField();
  await game.play("134");
  await expect(page).toHaveTitle("Number Baseball");
  await expect(icon).toHaveAttribute("href", /icon.svg$/);
  await page.getByLabel("Sound and vibration").uncheck();
  await forgetCalls(page);
  await game.setHidden(true);
  await expectAwake(page, false);
  await post(`/games/${jun.id}/guesses`, { guess: "134" });
  await expect(page).toHaveTitle(/Your move/);

  await post(`/games/${jun.id}/give-up`);
  await expect(page).toHaveTitle(/The game has ended/);
  await post(`/rooms/${game.code}/rematch`, {}, jun.id);
  await expect(page).toHaveTitle(/A rematch is waiting/);
  await expectCalls(page, "Your move", "The game has ended", "A rematch is waiting.");
  await game.follow("My games");
  await expect(page).toHaveTitle("Number Baseball");
});

test("where a page may not notify, a service worker does", async ({ page, game, post }) => {
  await page.addInitScript(recordCalls, { likeAndroid: true });
  await game.join("/#new=duel", "Mina");
  await game.button("Notify me when I am away").click();
  await game.setHidden(true);
  await post(`/rooms/${game.code}/players`, { name: "Jun" });
  await expectCalls(page, "asked", "sound", "vibration", "by worker: The game has begun");
});

// The page's own timers stand still here, which is what Chromium all but does to a hidden tab's.
test("a tab whose timers are held back still calls, to the start and to a rematch", async ({
  page,
  game,
  post,
}) => {
  await stopTime(page);
  await game.join("/#new=duel", "Mina");
  await expect(game.button("Leave")).toBeVisible();
  await Promise.all([page.waitForResponse(`**/rooms/${game.code}`), game.setHidden(true)]);
  const jun = await post(`/rooms/${game.code}/players`, { name: "Jun" });
  await expect(page).toHaveTitle(/The game has begun/);
  await post(`/games/${jun.id}/give-up`);
  await expect(game.outcome).toBeVisible();
  await post(`/rooms/${game.code}/rematch`, {}, jun.id);
  await expect(page).toHaveTitle(/A rematch is waiting/);
});

test("a player on another screen is called back, also after a reload", async ({
  page,
  game,
  post,
}) => {
  await page.addInitScript(recordCalls, {});
  const banner = page.locator(".call-back");
  await game.join("/#new=duel", "Mina");
  await expect(game.button("Leave")).toBeVisible();
  const { code } = game;
  await game.follow("Daily");
  await game.loaded();
  const jun = await post(`/rooms/${code}/players`, { name: "Jun" });
  await expect(banner).toContainText("Duel · The game has begun");
  await expect(page).toHaveTitle(/The game has begun/);
  await expectCalls(page, "sound", "vibration");
  await audit(page, "a call");
  await game.follow("Go there");
  await expect(page.locator(".innings")).toBeVisible();
  await game.onField();
  await expect(banner).toHaveCount(0);
  await game.play("134");

  await game.follow("Daily");
  await game.loaded();
  await game.reload();
  await post(`/games/${jun.id}/guesses`, { guess: "134" });
  await expect(banner).toContainText("Your move");
  await game.press("Close");
  await expect(page).toHaveTitle("Number Baseball");
  await post(`/games/${jun.id}/give-up`);
  await expect(banner).toContainText("The game has ended");
  await game.follow("Go there");
  await game.expectText("#outcome", "You win!");
  await expect(page).toHaveTitle("Number Baseball");
});

test("the call to a duel's end stops when the player looks", async ({ page, game, post }) => {
  await game.join("/#new=duel", "Mina");
  const jun = await post(`/rooms/${game.code}/players`, { name: "Jun" });
  await game.onField();
  await game.setHidden(true);
  await post(`/games/${jun.id}/give-up`);
  await expect(page).toHaveTitle(/The game has ended/);
  await game.setHidden(false);
  await expect(page).toHaveTitle("Number Baseball");
});

test("a player who leaves with a guess on its way is called to the next move", async ({
  page,
  game,
  post,
}) => {
  await game.join("/#new=duel", "Mina");
  const { code } = game;
  const jun = await post(`/rooms/${code}/players`, { name: "Jun" });
  await game.onField();
  await post(`/games/${jun.id}/guesses`, { guess: "134" });
  await game.play("134");
  await expect(page).toHaveTitle(/Your move/);
  const release = await holdBack(page, "**/guesses");
  await game.enter("567");
  await game.follow("My games");
  await Promise.all([page.waitForResponse("**/guesses"), release()]);
  // The rival answers at once, so the page may never read the room while it is their move.
  await post(`/games/${jun.id}/guesses`, { guess: "567" });
  await expect(page.locator(".call-back")).toContainText("Your move");
});
