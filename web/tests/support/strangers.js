import { test as base, expect } from "./fixtures.js";
import { startServer } from "./servers.js";

/** Strangers from another test must not meet these, so each test has a server of its own. */
export const test = base.extend({
  baseURL: async ({}, use) => {
    const server = await startServer("--fixed-secret", "280");
    await use(server.url);
    await server.stop();
  },
  askAsStranger: ({ baseURL }, use) =>
    use(async () => {
      const headers = { "Idempotency-Key": crypto.randomUUID() };
      return (await fetch(`${baseURL}/matches`, { method: "POST", headers })).json();
    }),
});

export async function look(game, url = "") {
  await game.page.goto(`${url}/#new=duel`);
  await game.page.locator("[data-text=quickMatch]").click();
  await expect(game.page).toHaveURL(/#room=/);
}
