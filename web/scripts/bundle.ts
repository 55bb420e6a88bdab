// Makes every file that the server embeds. `build.ts` saves them, and `dev.ts` serves them.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import * as esbuild from "esbuild";

export interface Bundle {
  /** The contents, by file name. */
  files: Map<string, Uint8Array | string>;
  /** The hash of the scripts, styles and images, which is the folder that they are served under. */
  assetsHash: string;
  /** The digest by which the CSP allows the one inline script. */
  reloadDigest: string;
}

const COMMON = {
  bundle: true,
  minify: true,
  write: false,
  outdir: "dist",
  charset: "utf8",
  target: "es2022",
} satisfies esbuild.BuildOptions;

const COPIED = [
  "src/icon.svg",
  "src/preview.png",
  "node_modules/swagger-ui-dist/swagger-ui.css",
  "node_modules/swagger-ui-dist/swagger-ui-bundle.js",
  "node_modules/swagger-ui-dist/swagger-ui-bundle.js.LICENSE.txt",
];

/**
 * esbuild makes a file for each set of entry points that share some code, and a phone pays a round
 * trip for each. These added imports make the sets alike: the views import all of `main.ts` and all
 * shared parts, and what loads later imports the views. That leaves a screen one file of its own.
 */
const fewFiles: esbuild.Plugin = {
  name: "few-files",
  setup(build) {
    const importing = (modules: string[]) => (file: esbuild.OnLoadArgs) => {
      const imports = modules.map((module) => `import ${JSON.stringify(resolve("src", module))};`);
      return {
        contents: imports.join("") + readFileSync(file.path, "utf8"),
        loader: "tsx" as const,
      };
    };
    const shared = ["api", "components", "lib"].flatMap((folder) =>
      readdirSync(`src/${folder}`)
        .filter((name) => !name.endsWith(".d.ts"))
        .sort()
        .map((name) => `${folder}/${name}`),
    );
    build.onLoad({ filter: /app.start\.tsx$/ }, importing(["main", ...shared]));
    build.onLoad({ filter: /(screen\.tsx|other.add\.ts)$/ }, importing(["app/start"]));
  },
};

export async function bundle({ readable = false } = {}): Promise<Bundle> {
  const page = await esbuild.build({
    ...COMMON,
    minify: !readable,
    sourcemap: readable && "inline",
    entryPoints: ["src/main.ts"],
    format: "esm",
    splitting: true,
    metafile: true,
    plugins: [fewFiles],
  });
  const others = await esbuild.build({
    ...COMMON,
    entryPoints: ["src/page.css", "src/docs.css", "src/docs.ts", "src/workers/*.ts"],
    entryNames: "[name]",
  });
  const files: Bundle["files"] = new Map();
  for (const { path, contents } of [...page.outputFiles, ...others.outputFiles])
    files.set(basename(path), contents);
  for (const path of COPIED) files.set(basename(path), readFileSync(path));
  files.set("LICENSES.txt", licences());

  const hash = createHash("sha256");
  for (const name of [...files.keys()].sort()) hash.update(name).update(files.get(name) ?? "");
  const assetsHash = hash.digest("hex").slice(0, 16);

  const reload = await esbuild.build({ ...COMMON, entryPoints: ["src/reload.ts"] });
  const reloadScript = reload.outputFiles[0]?.text.trim() ?? "";
  for (const name of ["index.html", "docs.html"]) {
    const html = readFileSync(`src/${name}`, "utf8")
      .replace("<!-- reload -->", () => `<script>${reloadScript}</script>`)
      .replace("<!-- preloads -->", preloads(page.metafile))
      .replaceAll("{{hash}}", assetsHash);
    files.set(name, html);
  }
  const reloadDigest = createHash("sha256").update(reloadScript).digest("base64");
  return { files, assetsHash, reloadDigest };
}

/** Without these links, a browser would learn of each file only once it has the one before. */
function preloads({ outputs }: esbuild.Metafile): string {
  const views = Object.entries(outputs).find(([, file]) => file.entryPoint === "src/app/start.tsx");
  const [path = "", { imports = [] } = {}] = views ?? [];
  return [...imports.map((imported) => imported.path), path]
    .map((path) => `<link rel="modulepreload" href="assets/{{hash}}/${basename(path)}" />`)
    .join("");
}

/** The libraries' licences ask to be passed on with their code. */
function licences(): string {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const served = Object.entries<{ dev?: boolean }>(packages).filter(
    ([folder, { dev }]) => folder && !dev && !folder.endsWith("scarf"),
  );
  const licence = (folder: string): string => readFileSync(`${folder}/LICENSE`, "utf8");
  return served
    .map(([folder]) => `${folder.replace("node_modules/", "")}\n\n${licence(folder)}`)
    .join("\n\n");
}
