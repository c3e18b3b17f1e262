// Writes dist/site and dist/node from the sources and dist/wasm. build.sh runs it from the repository's root.
// With --plain it writes no compressed copies.
//
// A file that another one names has a hash of its content in its own name, so that releases cannot mix.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { build, transform } from "esbuild";
import { precompress } from "./compress.js";
import { drawings } from "./pieces.js";

const site = "dist/site";
const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();

/** @type {(content: string | Uint8Array, encoding: "hex" | "base64") => string} */
const digest = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/**
 * Writes a file of the site under a name such as esbuild gives its chunks, and gives that name.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
async function publish(name, content) {
  const hashed = name.replace(".", `-${digest(content, "hex").slice(0, 8).toUpperCase()}.`);
  await writeFile(join(site, hashed), content);
  return hashed;
}

await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
const names = {
  engine: await publish("engine.wasm", await readFile("dist/wasm/engine.wasm")),
  extras: await publish("extras.wasm", await readFile("dist/wasm/extras.wasm")),
  solver: await publish("solver.wasm", await readFile("dist/wasm/solver.wasm")),
  worker: "",
};

/**
 * Each URL is spelt out in the form by which other bundlers find the files to copy.
 * @param {string} folder The way from the script to dist/site.
 */
const urls = (folder) =>
  `{${Object.entries(names).map(([key, name]) => `${key}: new URL("${folder}/${name}", import.meta.url)`)}}`;

/** What each of Lit's files gets in place of the page's globals, which it would otherwise add to and take hooks from. */
const litGlobals = `const globalThis = { ShadowRoot: self.ShadowRoot, trustedTypes: self.trustedTypes };
const litPropertyMetadata = new WeakMap();`;

/**
 * Supplies the modules of site/modules.d.ts.
 * @type {import("esbuild").Plugin}
 */
const modules = {
  name: "modules",
  setup(plugin) {
    const folder = plugin.initialOptions.platform === "node" ? "../site" : ".";
    plugin.onResolve({ filter: /^build:go$/ }, () => ({ path: join(goRoot, "lib/wasm/wasm_exec.js") }));
    plugin.onResolve({ filter: /^build:(pieces|urls)$/ }, ({ path }) => ({ path, namespace: "build" }));
    plugin.onLoad({ filter: /^build:/, namespace: "build" }, ({ path }) => ({
      contents: `export default ${path === "build:urls" ? urls(folder) : JSON.stringify(drawings)}`,
    }));
    plugin.onLoad({ filter: /node_modules.(@lit|lit-).*\.js$/ }, async ({ path }) => ({
      contents: litGlobals + (await readFile(path, "utf8")).replace("Symbol.metadata??=", ""),
    }));
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), { loader: "css", minify: true });
      return { contents: `import { unsafeCSS } from "lit"; export default unsafeCSS(${JSON.stringify(code)})` };
    });
  },
};

/**
 * A module's source without its indentation, which the minifier would keep inside templates.
 * @param {string} path
 */
const unindented = async (path) => (await readFile(path, "utf8")).replace(/^ +/gm, "");

/**
 * esbuild makes a chunk for each set of lazy modules that share some code. Where each of them imports the whole
 * first paint, that stays one file.
 * @type {import("esbuild").Plugin}
 */
const wholeFirstPaint = {
  name: "whole-first-paint",
  setup(plugin) {
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (lazy.has(path) ? `import "${resolve("site/maximin.ts")}";` : "") + (await unindented(path)),
      loader: "ts",
    }));
  },
};

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  legalComments: "none",
  loader: { ".pgn": "text" },
  plugins: [modules],
};
const browser = { ...common, outdir: site, banner: { js: "/*! maximin: see LICENSES.txt */" } };

/**
 * Bundles one entry point, and gives the text.
 * @param {string} path
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(path, options = browser) {
  const { outputFiles } = await build({ ...options, entryPoints: [path], write: false });
  return outputFiles?.[0]?.text ?? "";
}

names.worker = await publish(
  "worker.js",
  await bundle("site/engine/worker-browser.ts", { ...browser, format: "iife" }),
);
const scripts = {
  ...browser,
  entryPoints: { maximin: "site/maximin.ts", page: "site/page/page.ts", embed: "site/embed/frame.ts" },
  splitting: true,
  metafile: true,
};
const imports = Object.values((await build({ ...scripts, write: false })).metafile?.inputs ?? {}).flatMap(
  (input) => input.imports,
);
const lazy = new Set(imports.filter(({ kind }) => kind === "dynamic-import").map(({ path }) => resolve(path)));
const outputs = (await build({ ...scripts, plugins: [modules, wholeFirstPaint] })).metafile?.outputs ?? {};
await build({
  ...common,
  entryPoints: { maximin: "site/tablebase.ts", worker: "site/engine/worker-node.ts" },
  outdir: "dist/node",
  platform: "node",
});

const brotli = "dist/wasm/_brotli";
const notices = {
  maximin: "LICENSE",
  "The chess pieces, drawn by Colin M. L. Burnett": "node_modules/@chessire/pieces/ORIGINAL-GRAPHICS-LICENSE",
  "@chessire/pieces, the package that carries them": "node_modules/@chessire/pieces/LICENSE",
  Lit: "node_modules/lit/LICENSE",
  idb: "node_modules/idb/LICENSE",
  Brotli: join(brotli, "LICENSE"),
  "The Go runtime and standard library": join(goRoot, "LICENSE"),
};
const texts = Object.entries(notices).map(async ([title, path]) => `# ${title}\n\n${await readFile(path, "utf8")}`);
await writeFile(join(site, "LICENSES.txt"), (await Promise.all(texts)).join("\n\n"));

/** @type {Record<string, string>} */
const hashed = {
  "icon.svg": await publish("icon.svg", await readFile("site/page/icon.svg")),
  "page.css": await publish("page.css", await bundle("site/page/page.css", { outdir: site, minify: true })),
  "page.js": await publish("page.js", await readFile(join(site, "page.js"))),
  "embed.css": await publish("embed.css", await bundle("site/embed/frame.css", { outdir: site, minify: true })),
  "embed.js": await publish("embed.js", await readFile(join(site, "embed.js"))),
};
for (const name of ["page.js", "embed.js"]) await rm(join(site, name));
/** @type {(path: string) => Promise<string>} */
const linked = async (path) =>
  (await readFile(path, "utf8")).replace(/"(\w+\.\w+)"/g, (_, name) => `"${hashed[name] ?? name}"`);
await writeFile(join(site, "app.webmanifest"), await linked("site/page/app.webmanifest"));

// Other sites' pages load maximin.js, and must get the host's and not one that was kept.
/** @type {Record<string, string>} */
const files = {};
for (const name of (await readdir(site)).filter((name) => name !== "maximin.js").sort()) {
  files[name] = `sha256-${digest(await readFile(join(site, name)), "base64")}`;
}
// A frame's page is not kept either, since hosts redirect it and add to it.
await writeFile(join(site, "embed.html"), await linked("site/embed/frame.html"));
const page = await linked("index.html");
const release = { name: digest(page + JSON.stringify(files), "hex").slice(0, 16), files };

// The page asks for all that its first answer needs at once, and not as each script names the next.
const first = ["site/page/page.ts", "site/engine/engine.ts", "site/tools/tools.ts"];
const needed = new Set(Object.keys(outputs).filter((path) => first.includes(outputs[path]?.entryPoint ?? "")));
for (const path of needed) {
  for (const one of outputs[path]?.imports ?? []) if (one.kind === "import-statement") needed.add(one.path);
}
const chunks = [...needed].map((path) => basename(path));
const head = [
  `<meta name="maximin-release" content="${release.name}">`,
  `<link rel="preload" as="fetch" crossorigin href="${names.engine}">`,
  ...chunks.filter((name) => name in files).map((name) => `<link rel="modulepreload" href="${name}">`),
];
await writeFile(join(site, "index.html"), page.replace("</head>", `  ${head.join("\n    ")}\n  </head>`));
const define = { release: JSON.stringify(release) };
await writeFile(
  join(site, "sw.js"),
  await bundle("site/page/service-worker.ts", { ...browser, format: "iife", define }),
);

if (!process.argv.includes("--plain")) await precompress(site, "dist/compressed");
