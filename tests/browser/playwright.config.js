import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => existsSync(file));
  if (!found) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

export default defineConfig({
  testDir: "specs",
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  // These only bound a failure. They are long so that a busy machine passes.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    locale: "en-US",
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: process.env.CHROMIUM || findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        // Browsers trust 127.0.0.1 like https. Under this name it is plain http.
        "--host-resolver-rules=MAP plain-http.test 127.0.0.1",
      ],
    },
  },
});
