import { existsSync } from "node:fs";
import path from "node:path";

/** The program that `variable` names, or else the first of `names` on PATH. */
export function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env[variable] || candidates.find((file) => existsSync(file));
  if (!found)
    throw new Error(`No ${names[0]} on PATH. Install it, or set ${variable} to its path.`);
  return found;
}

/** The first is Chromium without the browser around the page, which saves a third of the time. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const chromiumOptions = () => ({
  executablePath: findProgram("CHROMIUM", ...CHROMIUMS),
  args: [
    "--disable-gpu",
    "--disable-quic",
    // Browsers trust 127.0.0.1 like https. Under this name it is plain http.
    "--host-resolver-rules=MAP plain-http.test 127.0.0.1, MAP *.school.test 127.0.0.1",
  ],
});
