// Writes `dist/`, which is committed so that building the server needs no Node.js.
// An argument names another folder, to compare with it.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle";

const [folder = "dist"] = process.argv.slice(2);
const { files, assetsHash, reloadDigest } = await bundle();
rmSync(`${folder}/public`, { recursive: true, force: true });
mkdirSync(`${folder}/public`, { recursive: true });
for (const [name, contents] of files) writeFileSync(`${folder}/public/${name}`, contents);
writeFileSync(`${folder}/assets-hash.txt`, assetsHash);
writeFileSync(`${folder}/reload-digest.txt`, reloadDigest);
