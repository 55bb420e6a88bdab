// The server's clock is moved, and the browser's is not. So the device's clock is always wrong here.

import { expect, test as base } from "./fixtures.js";
import { restartableServer } from "./servers.js";

export const test = base.extend({
  calendar: async ({}, use, testInfo) => {
    const server = restartableServer(testInfo.outputPath("games.db"), "--fixed-secret", "1234");
    await use(server);
    await server.stop();
  },
});

export async function openDaily(game, server, date) {
  await game.page.goto("about:blank");
  await game.open(`${server.url}/#daily`);
  await expect(game.page).toHaveURL(`${server.url}/#daily=${date}`);
}

export const expectStreaks = (game, played, won, streak, longest) =>
  game.expectStats(played, won, streak, longest);
