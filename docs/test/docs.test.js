// Runs the fenced blocks of the README and the manual, page by page, as a reader would.
//
//   sh            must succeed
//   console       each command after "$ " must print what follows it, where "…" stands for anything
//   js            runs in Node, and a comment after console.log(…); is what that must print
//   go main.go    a block with a file's name is saved under it, for the commands after it
//   sh slow       takes long or does not end, and is only parsed
//   sh setup      needs an account, a browser or a file of the reader's, and is only parsed
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { binary, tables } from "../../worker/test/tables.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const pages = ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)];

// The reader's home has the checkout, a folder for each page, and the tables of up to four men in its cache.
const home = mkdtempSync(join(tmpdir(), "maximin-docs-"));
symlinkSync(root, join(home, "maximin"));
const cache = join(home, process.platform === "darwin" ? "Library/Caches" : ".cache");
cpSync(tables, join(cache, "maximin/tables"), { recursive: true });
const env = {
  ...process.env,
  ...JSON.parse(execFileSync("go", ["env", "-json", "GOCACHE", "GOENV", "GOMODCACHE", "GOPATH"])),
  HOME: home,
  XDG_CACHE_HOME: cache,
  PATH: dirname(binary) + delimiter + process.env.PATH,
};

const server = spawn(binary, ["serve", "--addr", "127.0.0.1:0"], { env, stdio: ["ignore", "pipe", "inherit"] });
after(() => {
  server.kill();
  rmSync(home, { recursive: true });
});
const [url] = await once(createInterface(server.stdout), "line");

const run = (cwd, [program, ...args], input) =>
  execFileSync(program, args, { cwd, env, input, encoding: "utf8", stdio: "pipe", timeout: 180_000 });
const shell = (cwd, script) => run(cwd, ["bash", "-eo", "pipefail", "-c", script]);

const transcript = (text) =>
  text
    .split(/^\$ /m)
    .slice(1)
    .map((entry) => entry.split(/(?<!\\)\n(.*)/s));

function assertShows(printed, shown) {
  const tidy = (text) => text.replace(/ +$/gm, "").trim();
  const parts = tidy(shown).split("…");
  const pattern = parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join(".*");
  if (!new RegExp(`^${pattern}$`, "s").test(tidy(printed))) assert.equal(tidy(printed), tidy(shown));
}

const parsers = {
  sh: (text) => run(home, ["bash", "-n"], text),
  console: (text) => transcript(text).map(([command]) => parsers.sh(command)),
  js: (text) => transformSync(text),
  tsx: (text) => transformSync(text, { loader: "tsx" }),
  json: (text) => JSON.parse(text),
};

const runners = {
  sh: (text, folder) => shell(folder, text),
  console(text, folder) {
    for (const [command, shown] of transcript(text)) assertShows(shell(folder, command), shown);
  },
  js(text) {
    const shown = [...text.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
    assertShows(run(root, [process.execPath, "--input-type=module"], text), shown.join("\n") || "…");
  },
  go: () => assert.fail("name the file, and run it in a later block"),
};

for (const page of pages.filter((name) => name.endsWith(".md"))) {
  const source = readFileSync(join(root, page), "utf8").replaceAll("http://127.0.0.1:8080", new URL(url).origin);
  const folder = join(home, page.replace("/", "-"));
  mkdirSync(folder);
  for (const name of ["dist", "lessons", "tables"]) symlinkSync(join(root, name), join(folder, name));

  describe(page, () => {
    for (const { 1: language, 2: mark, 3: text, index } of source.matchAll(/^```(\w*) ?(.*)\n([\s\S]*?)^```/gm)) {
      const name = `line ${source.slice(0, index).split("\n").length}: ${text.split("\n")[0]}`;
      const check = mark ? parsers[language] : (runners[language] ?? parsers[language]);
      if (mark.includes(".")) writeFileSync(join(folder, mark), text);
      else assert.match(mark, /^(slow|setup|)$/, `${page}, ${name}`);
      if (check) test(name, () => void check(text, folder));
    }
  });
}
