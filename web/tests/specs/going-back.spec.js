import { copyFileSync } from "node:fs";
import { expect, poster, test } from "../support/fixtures.js";
import { restartableServer, startMeddlingProxy } from "../support/servers.js";

test("a duel goes on from a restored backup", async ({ game }, testInfo) => {
  const [file, backup] = ["games.db", "backup.db"].map((name) => testInfo.outputPath(name));
  const copy = (from, to) => ["", "-wal"].forEach((end) => copyFileSync(from + end, to + end));
  const server = restartableServer(file, "--fixed-secret", "280");
  await server.start();
  try {
    const post = poster(server.url);
    const { code } = await post("/rooms", { mode: "duel" });
    const rival = await post(`/rooms/${code}/players`, { name: "Jun" });
    await game.join(`${server.url}/#room=${code}`, "Mina");
    await game.onField();
    copy(file, backup);
    await post(`/games/${rival.id}/guesses`, { guess: "134" });
    await game.play("280");
    await game.expectText("#outcome", "You win!");

    await server.stop();
    copy(backup, file);
    await server.start();
    await game.onField();
    await expect(game.log).toHaveCount(0);
    await game.play("238");
    await expect(game.state).toHaveText("Opponent’s move");
  } finally {
    await server.stop();
  }
});

test("a stream's latest event is the truth, whatever its revision", async ({
  page,
  game,
  server,
  post,
}) => {
  const { code } = await post("/rooms");
  const read = async () => (await fetch(`${server.url}/rooms/${code}`)).text();
  await post(`/rooms/${code}/players`, { name: "Jun" });
  const earlier = await read();
  await post(`/rooms/${code}/players`, { name: "Sol" });
  const events = `data: ${await read()}\ndata: ${earlier}\n`;
  const proxy = await startMeddlingProxy(server.url, ({ url }, response) => {
    if (!url.includes("/events")) return false;
    response.writeHead(200, { "Content-Type": "text/event-stream" }).write(events);
    return true;
  });
  try {
    await page.goto(`${proxy.url}/#room=${code}`);
    await expect(game.standings).toHaveText([/Jun/]);
  } finally {
    proxy.stop();
  }
});
