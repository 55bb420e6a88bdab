import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, symlinkSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, test } from "../support/fixtures.js";

const inWeb = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

test("`npm run dev` plays against a server, and shows a saved change", async ({
  page,
  game,
  server,
}, testInfo) => {
  // The change is made to a copy of the source.
  const cwd = testInfo.outputPath("web");
  for (const path of ["src", "package-lock.json", "tsconfig.json"])
    cpSync(inWeb(path), `${cwd}/${path}`, { recursive: true });
  symlinkSync(inWeb("node_modules"), `${cwd}/node_modules`);
  const dev = spawn(process.execPath, ["--import", "tsx", inWeb("scripts/dev.ts")], {
    cwd,
    env: { BASEBALL_URL: server.url, DEV_PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [ready] = await once(createInterface({ input: dev.stdout }), "line");
    await game.open(ready.replace("listening on ", ""));
    await game.play("238");
    appendFileSync(`${cwd}/src/styles/theme.css`, "h1 { color: rgb(1, 2, 3); }");
    await expect(page.locator("h1")).toHaveCSS("color", "rgb(1, 2, 3)");
    await expect(game.log).toHaveText(["Attempt 1: 238 - 1B1S"]);
  } finally {
    dev.kill();
  }
});
