import { readFileSync } from "node:fs";

/** What releases have stored. Every later one must read it, so these files never change. */
const sample = (name) => readFileSync(new URL(`./${name}.json`, import.meta.url), "utf8");
export const VERSION_1 = sample("stored-v1");
export const MOVES_AND_HINTS = sample("stored-moves-and-hints-v1");
export const TOGETHER = sample("stored-together-v1");
export const HOSTING = sample("stored-hosting-v1");
export const HARD = sample("stored-hard-v1");
export const LEAGUES = sample("stored-leagues-v1");
export const RELEASE_2_0 = sample("stored-2.0");
export const PLAYER = sample("stored-player-v1");

/** Fills storage before the game's page is opened. Strings go in as they are. */
export async function store(page, items, url = "") {
  await page.goto(`${url}/assets/icon.svg`);
  await page.evaluate((items) => {
    for (const [key, value] of Object.entries(items)) {
      localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
    }
  }, items);
}

/** The tallies of each batch of games that the browser has played. */
export const ownTallies = async (page) =>
  (await read(page, "number-baseball.stats.v2")).batches.map(({ tallies }) => tallies);

export const read = (page, key) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), key);

/** Deletes all that the page's scripts have stored, as Safari does, and leaves the cookies. */
export async function wipeStorage(page, url = "") {
  await page.goto(`${url}/assets/icon.svg`);
  await page.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
}
