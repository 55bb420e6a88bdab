import { expect, LONGER_THAN_A_DOUBLE_PRESS, poster, test } from "../support/fixtures.js";
import { audit } from "../support/looks.js";
import { startServer } from "../support/servers.js";

const KEY = "correct-horse-battery-staple";

test("the operator takes down a running duel and a league", async ({ page }) => {
  const server = await startServer("--admin-key", KEY);
  const post = poster(server.url);
  const duel = await post("/rooms", { mode: "duel" });
  for (const name of ["<b>Rude", "Jun"]) await post(`/rooms/${duel.code}/players`, { name });
  const league = await post("/leagues", { name: "Rude league" });

  async function takeDown(key, target, shown) {
    await page.getByLabel("Admin key").fill(key);
    await page.getByLabel("Code or link").fill(target);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toContainText(shown);
    await audit(page, "the question");
    await page.getByRole("dialog").getByRole("button", { name: "Take down" }).click();
  }
  const statusOf = async (path) => (await fetch(server.url + path)).status;

  await page.goto(`${server.url}/#admin`);
  await takeDown("wrong", `${server.url}/#room=${duel.code}`, "<b>Rude · Jun");
  await expect(page.getByText("That is not this server’s admin key.")).toBeVisible();
  expect(await statusOf(`/rooms/${duel.code}`)).toBe(200);

  for (const [target, shown, path] of [
    [`${server.url}/#room=${duel.code}`, "this room?", `/rooms/${duel.code}`],
    [league.code.toLowerCase(), "Rude league", `/leagues/${league.code}`],
  ]) {
    await page.waitForTimeout(LONGER_THAN_A_DOUBLE_PRESS);
    await takeDown(` ${KEY} `, target, shown);
    await expect(page.getByText("It has been taken down.")).toBeVisible();
    expect(await statusOf(path)).toBe(404);
  }
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored + page.url()).not.toContain("horse");
  await server.stop();
});
