import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { install } from "./packed.js";
import { open, rookMate } from "./site.js";
import { built } from "./static.js";

const { folder, run } = await install();

test("the package probes in Node, and importing it adds no global", async () => {
  const script = `const before = Object.keys(globalThis).length;
    const { Tablebase } = await import("maximin");
    await import("maximin/react");
    console.log(Object.keys(globalThis).length - before, (await (await Tablebase.open()).probe("${rookMate}")).dtm);`;
  assert.equal(await run(process.execPath, "--input-type=module", "-e", script), "0 27\n");
});

test("the package works in a plain page", async (t) => {
  const html = `<!doctype html><script type="module" src="node_modules/maximin/site/maximin.js"></script>
    <maximin-board fen="${rookMate}"></maximin-board>`;
  await writeFile(join(folder, "index.html"), html);
  const prepare = (page) =>
    page.route("**/*", (route) =>
      route
        .fulfill({ path: join(folder, new URL(route.request().url()).pathname) })
        .catch(() => route.fulfill({ status: 404 })),
    );
  await (await open(t, "../index.html", { prepare })).says("White mates in 14");
});

test("the package's types stand alone, and refuse what is wrong", async () => {
  const code = `import { type MaximinBoard, type Standard, Tablebase } from "maximin";
    const board: MaximinBoard = document.createElement("maximin-board");
    board.mode = "practice";
    board.addEventListener("exerciseend", ({ detail }) => detail.solved && board.restart());
    board.addEventListener("click", ({ clientX }) => clientX);
    export const answer: Standard = await (await Tablebase.open({ tables: "off" })).probe(board.fen);
    // @ts-expect-error
    board.mode = "puzzle";
    // @ts-expect-error
    board.addEventListener("verdict", ({ detail }) => detail.solved);
    // @ts-expect-error
    answer.dtm.toFixed();`;
  await writeFile(join(folder, "use.ts"), code);
  await run(built("../node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "use.ts");
});

test("the docs name every setting, event and method, and every variable of the theme", async () => {
  const read = (path) => readFile(join(folder, "node_modules/maximin", path), "utf8");
  const [docs, types, entry] = await Promise.all(["README.md", "types/widget/api.d.ts", "site/maximin.js"].map(read));
  const code = await read(`site/${/chunk-\w+\.js/.exec(entry)[0]}`);
  const names = [
    ...types.split("interface MaximinBoard")[0].matchAll(/^ {4}(\w+)/gm),
    ...code.matchAll(/(--maximin-[\w-]+)/g),
  ];
  assert.ok(names.length > 30);
  for (const [, name] of names) assert.match(docs, new RegExp(`\`${name}[\`(]`));
});
