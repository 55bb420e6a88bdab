import { expect } from "./fixtures.js";

export const entries = (page) => page.locator("#helper-entries li");

export async function add(page, guess, ball, strike) {
  const before = await entries(page).count();
  await page.locator("#helper-guess").fill(guess);
  await page.locator("#helper-ball").selectOption(`${ball}B`);
  await page.locator("#helper-strike").selectOption(`${strike}S`);
  await page.locator("#helper-guess").press("Enter");
  await expect(entries(page)).toHaveCount(before + 1);
}
