import { expect } from "@playwright/test";

export const rowsOf = ({ page }) => page.locator(".league-rows li");
export const codeOf = ({ page }) => /#league=(\w+)/.exec(page.url())[1];

/** A member who plays through the API. */
export async function newMember(url, code, name) {
  const post = async (path, body = {}, headers = {}) => {
    const reply = await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) });
    expect(reply.ok, `POST ${path}`).toBe(true);
    return reply.json();
  };
  const headers = { "Player-Key": (await post("/players", { name })).key };
  await post(`/leagues/${code}/members`, {}, headers);
  /** Plays the next round, or the puzzle of `date`. */
  return async function play(guesses, date) {
    const path = date ? `/daily/${date}/games` : `/leagues/${code}/games`;
    const { id } = await post(path, {}, headers);
    for (const guess of guesses) await post(`/games/${id}/guesses`, { guess });
  };
}

export async function joinLeague(game, link, name) {
  await game.page.goto(link);
  await game.fillInSeat(name);
}

/** Makes a series for a projector, and waits for its table. */
export async function hostSeries({ page }, name, rounds) {
  await page.goto("/#new=league");
  await page.locator("[name=leagueKind][value=series]").check();
  await page.locator("label:has([data-text=leagueName]) input").fill(name);
  await page.locator("label:has([data-text=numberOfRounds]) input").fill(String(rounds));
  await page.locator("label:has([data-text=hostOnly]) input").check();
  await page.locator("label:has([data-text=ownName]) input").fill("Teacher");
  await page.locator("[data-text=makeLeague]").press("Space");
  await expect(page.locator(".code-banner")).toBeVisible();
}

/** Makes a daily league, and joins it. */
export async function makeLeague(game, url, name, playerName) {
  await game.page.goto(url);
  await game.follow("League");
  await game.page.getByLabel("The league’s name").fill(name);
  await game.page.getByLabel("Your name").fill(playerName);
  await game.page.keyboard.press("Enter");
  await expect(rowsOf(game)).toHaveCount(1);
}
