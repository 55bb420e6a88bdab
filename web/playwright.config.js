import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/programs.js";

export default defineConfig({
  testDir: "tests/specs",
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  // These only bound a failure. They are long so that a busy machine passes.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    locale: "en-US",
    reducedMotion: "reduce",
    launchOptions: chromiumOptions(),
  },
});
