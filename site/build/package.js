// Writes the npm package from dist/site and dist/node, to dist/npm. Run it from the repository's root.
import { execFileSync } from "node:child_process";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

const folder = "dist/npm";
const types = join(folder, "types");

await rm(folder, { recursive: true, force: true });
await cp("dist/site", join(folder, "site"), {
  recursive: true,
  filter: (path) => !/\.(br|gz)$/.test(path) && path !== join("dist/site", "tables"),
});
await cp("dist/node", join(folder, "node"), { recursive: true });
await cp("LICENSE", join(folder, "LICENSE"));
await cp("docs/embedding.md", join(folder, "README.md"));

// These two declare nothing by other files, so the package's types need no dependency.
const sources = ["site/tablebase.ts", "site/widget/api.ts"];
const flags = "--ignoreConfig --noCheck --noResolve --declaration --emitDeclarationOnly --rootDir site".split(" ");
execFileSync("node_modules/.bin/tsc", [...flags, "--outDir", types, ...sources], { stdio: "inherit" });
await cp("site/package", types, { recursive: true });

const { name, version, description, license, type, engines } = JSON.parse(await readFile("package.json", "utf8"));
const scripts = { node: "./node/maximin.js", default: "./site/maximin.js" };
const manifest = {
  ...{ name, version, description, license, type, engines },
  keywords: ["chess", "endgame", "tablebase", "web-component"],
  types: "./types/index.d.ts",
  exports: {
    ".": { types: "./types/index.d.ts", ...scripts },
    "./react": { types: "./types/react.d.ts", ...scripts },
    "./package.json": "./package.json",
  },
};
await writeFile(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
