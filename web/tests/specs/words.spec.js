import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import { en as first } from "../../src/text/en";
import { en as other } from "../../src/text/other/en";

/** These words are also the names of screens, kinds or values, which the first screen does know. */
const NAMES_TOO =
  "admin easy helper history me missing normal perfect progress round worksheet".split(" ");

async function sourcesOfFirstScreen() {
  const entryPoints = ["src/main.ts", "src/app/start.tsx"];
  const options = { entryPoints, bundle: true, format: "esm", write: false, outdir: "none" };
  const { inputs } = (await build({ ...options, metafile: true })).metafile;
  const files = new Set(entryPoints);
  for (const file of files)
    for (const { path, kind } of inputs[file].imports)
      if (kind !== "dynamic-import" && path.startsWith("src/")) files.add(path);
  return [...files].map((file) => readFileSync(file, "utf8")).join("\n");
}

test("the first screen uses no word that loads later, and no word stands in both parts", async () => {
  const source = await sourcesOfFirstScreen();
  for (const table of ["labels", "say"]) {
    const isUsed = (word) =>
      new RegExp(`${table}\\.${word}\\b`).test(source) ||
      (table === "labels" && source.includes(`"${word}"`) && !NAMES_TOO.includes(word));
    expect(Object.keys(first[table]).filter(isUsed).length).toBeGreaterThan(20);
    expect(
      Object.keys(other[table]).filter((word) => isUsed(word) || word in first[table]),
    ).toEqual([]);
  }
});
