// Writes `dist/`, which is committed so that building the server needs no Node.js.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle";

const { files, assetsHash, reloadDigest } = await bundle();
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/public", { recursive: true });
for (const [name, contents] of files) writeFileSync(`dist/public/${name}`, contents);
writeFileSync("dist/assets-hash.txt", assetsHash);
writeFileSync("dist/reload-digest.txt", reloadDigest);
