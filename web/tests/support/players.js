import { expect } from "@playwright/test";
import { read } from "./storage.js";

export const keyOf = async ({ page }) => (await read(page, "number-baseball.player.v2"))?.key;

/** The profile as the server has it. */
export async function profileOf(game, url = "") {
  const headers = { "Player-Key": await keyOf(game) };
  return (await game.page.request.get(`${url}/me`, { headers })).json();
}

/** Waits for the profile's screen, with everything on it. */
export async function expectRecordOf(game, name) {
  await game.expectText("h2", `${name}’s record`);
  await expect(game.page.locator(".versus")).toBeVisible();
}

export async function signUp(game, name, url = "") {
  await game.page.goto(`${url}/#me`);
  await game.page.getByLabel("Your name").fill(name);
  await game.page.keyboard.press("Enter");
  await expectRecordOf(game, name);
}

export async function deviceLink(game) {
  await game.press("Add a device");
  const link = await game.page.getByLabel("Your link").inputValue();
  await game.page.keyboard.press("Escape");
  return link;
}

/** Opens the link in a browser that holds no results. */
export async function addDevice(game, link, name) {
  await game.page.goto(link);
  await game.press("Continue");
  await expectRecordOf(game, name);
}

/** Presses a button, and the one in its dialog that confirms it. */
export async function confirm(game, name) {
  await game.press(name);
  await game.page.getByRole("dialog").getByRole("button", { name, exact: true }).press("Space");
}

/** The profile's figures: four for the daily puzzle, and four for solo games. */
export const expectFigures = ({ page }, daily, solo) =>
  expect(page.locator(".figures dd")).toHaveText([...daily, ...solo].map(String));

/** Signs `game` up, and returns a second browser that is the same player. */
export async function secondDevice(game, openBrowser, url) {
  await signUp(game, "Mina", url);
  const other = await openBrowser({ timezoneId: "Asia/Seoul", baseURL: url });
  await addDevice(other, await deviceLink(game), "Mina");
  return other;
}

/** Gives a function that plays a whole game through the API, as the browser's player. */
export async function apiPlayer(game, url) {
  const headers = { "Player-Key": await keyOf(game) };
  async function post(path, body) {
    const reply = await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) });
    if (!reply.ok) throw new Error(`POST ${path}: ${await reply.text()}`);
    return reply.json();
  }
  return async (guesses, { path = "/games", ...options } = {}) => {
    const { id } = await post(path, options);
    for (const guess of guesses) await post(`/games/${id}/guesses`, { guess });
    return id;
  };
}
