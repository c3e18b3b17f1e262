// Writes the scripts, styles and notices of dist/site and dist/node. build.sh runs it from the repository's root.
import { execFileSync } from "node:child_process";
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { drawings } from "./pieces.js";

const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();

/**
 * Supplies the modules of site/modules.d.ts.
 * @type {import("esbuild").Plugin}
 */
const modules = {
  name: "modules",
  setup(plugin) {
    plugin.onResolve({ filter: /^build:go$/ }, () => ({ path: join(goRoot, "lib/wasm/wasm_exec.js") }));
    plugin.onResolve({ filter: /^build:pieces$/ }, () => ({ path: "pieces", namespace: "build" }));
    plugin.onLoad({ filter: /^pieces$/, namespace: "build" }, () => ({
      contents: `export default ${JSON.stringify(drawings)}`,
    }));
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), { loader: "css", minify: true });
      return { contents: `import { unsafeCSS } from "lit"; export default unsafeCSS(${JSON.stringify(code)})` };
    });
  },
};

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  legalComments: "none",
  plugins: [modules],
};
const browser = { ...common, outdir: "dist/site", banner: { js: "/*! maximin: see LICENSES.txt */" } };

const notices = {
  maximin: "LICENSE",
  "The chess pieces, drawn by Colin M. L. Burnett": "node_modules/@chessire/pieces/ORIGINAL-GRAPHICS-LICENSE",
  "@chessire/pieces, the package that carries them": "node_modules/@chessire/pieces/LICENSE",
  Lit: "node_modules/lit/LICENSE",
  "The Go runtime and standard library": join(goRoot, "LICENSE"),
};

await Promise.all([
  build({ ...browser, entryPoints: { maximin: "site/maximin.ts" }, splitting: true }),
  build({ ...browser, entryPoints: { page: "site/page/page.ts", worker: "site/engine/worker-browser.ts" } }),
  build({ entryPoints: ["site/page/page.css"], outdir: "dist/site", minify: true }),
  build({
    ...common,
    entryPoints: { maximin: "site/tablebase.ts", worker: "site/engine/worker-node.ts" },
    outdir: "dist/node",
    platform: "node",
  }),
]);
await copyFile("index.html", "dist/site/index.html");
await copyFile("site/page/icon.svg", "dist/site/icon.svg");
const texts = Object.entries(notices).map(async ([title, path]) => `# ${title}\n\n${await readFile(path, "utf8")}`);
await writeFile("dist/site/LICENSES.txt", (await Promise.all(texts)).join("\n\n"));
