// Completes dist/worker, which holds edge.wasm, from dist/site. build.sh runs it from the repository's root.
import { execFileSync } from "node:child_process";
import { cp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();

await build({
  entryPoints: ["worker/edge/worker.ts"],
  outdir: "dist/worker",
  bundle: true,
  format: "esm",
  target: "es2022",
  alias: { "build:go": join(goRoot, "lib/wasm/wasm_exec.js") },
  external: ["./edge.wasm"],
  minifyWhitespace: true,
});

await rm("dist/worker/site", { recursive: true, force: true });
// The platform compresses the files itself, and the tables come from the bucket.
await cp("dist/site", "dist/worker/site", {
  recursive: true,
  filter: (path) => !/\.(br|gz)$/.test(path) && path !== join("dist/site", "tables"),
});
await writeFile(
  "dist/worker/site/_headers",
  "/*\n  Access-Control-Allow-Origin: *\n  X-Content-Type-Options: nosniff\n",
);
