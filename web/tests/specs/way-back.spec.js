// The links to a record, and the advice to keep one.

import { readFile } from "node:fs/promises";
import { openDaily, test } from "../support/calendar.js";
import { expect, loseReply, PHONE } from "../support/fixtures.js";
import { hostSeries, joinLeague, newMember } from "../support/leagues.js";
import { audit } from "../support/looks.js";
import { addDevice, deviceLink, expectRecordOf, keyOf, signUp } from "../support/players.js";
import { read } from "../support/storage.js";

const KAKAO_TALK = {
  ...PHONE,
  userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36 KAKAOTALK/10.9",
  permissions: ["clipboard-read", "clipboard-write"],
};

test.use({ timezoneId: "Asia/Seoul" });

/** Counts the page's requests for persistent storage, across reloads. */
async function countPersisting(page) {
  const asked = { times: 0 };
  await page.exposeFunction("notePersist", () => (asked.times += 1));
  await page.addInitScript(() =>
    Object.assign(navigator.storage ?? {}, { persist: window.notePersist }),
  );
  return asked;
}

test("a link that adds a device is dead in the history, also after Cancel", async ({
  game,
  openBrowser,
}) => {
  await signUp(game, "Mina");
  const shared = await openBrowser();
  const cancelled = await deviceLink(game);
  expect(cancelled).not.toContain((await keyOf(game)).slice(16));
  await shared.page.goto(cancelled);
  await shared.press("Cancel");
  await shared.page.goto(cancelled);
  await shared.expectText("h2", "This link has been used");

  const link = await deviceLink(game);
  await shared.page.route("**/me/devices", loseReply, { times: 2 });
  await addDevice(shared, link, "Mina");
  const next = await openBrowser();
  await next.page.goto(link);
  await next.expectText("h2", "This link has been used");
});

test("a new member is told once how to keep the way back, and the saved file leads there", async ({
  page,
  game,
  post,
  openBrowser,
}) => {
  const asked = await countPersisting(page);
  const { code } = await post("/leagues", { name: "Class", kind: "series" });
  await joinLeague(game, `/#league=${code}`, "Mina");
  await game.expectText(".way-back", "Keep the way back");
  await game.press("Save my link");
  await audit(page, "the link to keep");
  const downloaded = page.waitForEvent("download");
  await game.press("Save as a file");
  const [link] = /http\S+/.exec(await readFile(await (await downloaded).path(), "utf8"));
  for (let device = 0; device < 2; device++) await addDevice(await openBrowser(), link, "Mina");

  await page.reload();
  await expect(game.button("Play round 1")).toBeVisible();
  await expect(page.locator(".way-back")).toHaveCount(0);
  expect(asked.times).toBe(1);
});

test("advice that was never in view is given again", async ({ page, game }) => {
  await page.setViewportSize({ width: 1280, height: 240 });
  await hostSeries(game, "Class", 3);
  await page.reload();
  await page.locator(".way-back").scrollIntoViewIfNeeded();
  await expect.poll(async () => (await read(page, "number-baseball.player.v2")).advised).toBe(true);
  await page.reload();
  await expect(page.locator(".code-banner")).toBeVisible();
  await expect(page.locator(".way-back")).toHaveCount(0);
});

test("a streak of three is the first thing worth keeping", async ({ page, game, calendar }) => {
  const asked = await countPersisting(page);
  for (const day of [1, 2, 3]) {
    await calendar.start(`2031-05-0${day}T20:00+09:00`);
    await openDaily(game, calendar, `2031-05-0${day}`);
    await expect(page.locator(".way-back")).toHaveCount(0);
    await game.play("1234");
  }
  await page.getByRole("link", { name: "Keep my streak" }).click();
  await page.getByLabel("Your name").fill("Mina");
  await game.press("Start my record");
  await expectRecordOf(game, "Mina");
  await expect(game.button("Save my link")).toBeVisible();
  expect(asked.times).toBe(1);
});

test("after joining in KakaoTalk, the player goes on in the phone's browser", async ({
  server,
  post,
  openBrowser,
}) => {
  const { code } = await post("/leagues", { name: "Class", kind: "series" });
  const [kakao, chrome] = [await openBrowser(KAKAO_TALK), await openBrowser(PHONE)];
  await joinLeague(kakao, `${server.url}/#league=${code}`, "Mina");
  await kakao.press("Go on in my browser");
  const outside = kakao.page.getByRole("link", { name: "Open in the phone’s browser" });
  const href = new URL(await outside.getAttribute("href"));
  expect(href.protocol).toBe("kakaotalk:");
  await audit(kakao.page, "the offer to carry over");

  await chrome.page.goto(href.searchParams.get("url"));
  await chrome.press("Continue");
  await expect(chrome.button("Play round 1")).toBeVisible();
  await expect(chrome.page).toHaveURL(`${server.url}/#league=${code}`);
});

test("in KakaoTalk a league's CSV comes from the server, and the page's own is copied", async ({
  server,
  openBrowser,
}) => {
  const host = await openBrowser({ ...KAKAO_TALK, baseURL: server.url });
  await hostSeries(host, "Class", 1);
  const code = /=(\w+)/.exec(host.page.url())[1];
  await (
    await newMember(server.url, code, "민아")
  )(["280"]);
  const downloaded = host.page.waitForEvent("download");
  await host.page.locator("[data-text=downloadCsv]").press("Space");
  expect((await downloaded).url()).toBe(`${server.url}/leagues/${code}/table.csv`);
  expect((await downloaded).suggestedFilename()).toBe(`number-baseball-${code}.csv`);

  await host.page.goto("/#history");
  await host.press("Download all as CSV");
  await host.press("Copy the contents");
  await expect.poll(() => host.clipboard()).toMatch(/^"finished_at","kind",/);
});

test("signing in to another record first says what stays behind", async ({ page, game, post }) => {
  const [{ code }, jun] = [
    await post("/leagues", { name: "Office" }),
    await post("/players", { name: "Jun" }),
  ];
  await joinLeague(game, `/#league=${code}`, "Mina");
  await expect(page.locator(".league-rows .mine")).toBeVisible();
  await game.open();
  await game.play("280");
  await page.goto(`/#player=${jun.key}`);
  await game.expectText(".card", "its name, 1 solo game, the league Office.");
  await game.press("Save my link");
  await expect(page.getByLabel("Your link")).toHaveValue(new RegExp(`${await keyOf(game)}$`));
  await page.keyboard.press("Escape");
  await game.press("Cancel");
  await game.press("Delete my record");
  await game.expectText("dialog", "Your rows and points in every league go too");
});
