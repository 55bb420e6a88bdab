import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";

const assets = new URL("../../legacy/", import.meta.url);
const read = (path) => readFileSync(new URL(path, assets), "utf8");

/** How code asks for each of the words in a file: as `labels.name`, `"name"` or `say.name`. */
function usesOfWordsIn(path) {
  const [labels, phrases = ""] = read(path).split("export const say");
  const namesIn = (text) => [...text.matchAll(/^ {2}(\w+):/gm)].map(([, name]) => name);
  return [
    ...namesIn(labels).map((name) => new RegExp(`labels\\.${name}\\b|"${name}"`)),
    ...namesIn(phrases).map((name) => new RegExp(`say\\.${name}\\b`)),
  ];
}

// The type checker takes every screen's words to be loaded, so it cannot see this mistake.
test("a screen's own words are asked for by that screen alone", () => {
  const sources = readdirSync(assets, { recursive: true }).filter((path) =>
    /\.(js|html)$/.test(path),
  );
  const folders = readdirSync(new URL("screens", assets))
    .map((screen) => `screens/${screen}/`)
    .filter((folder) => existsSync(new URL(`${folder}words`, assets)));
  expect(folders).toContain("screens/rooms/");

  for (const folder of folders) {
    const uses = usesOfWordsIn(`${folder}words/en.js`);
    expect(uses).not.toEqual([]);
    for (const path of sources.filter((path) => !path.startsWith(folder))) {
      const source = read(path);
      const borrowed = uses.filter((use) => use.test(source));
      expect(borrowed, `${path} uses words of ${folder}`).toEqual([]);
    }
  }
});
