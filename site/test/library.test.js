// The element in other pages, and Tablebase in a browser and in Node.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import { promisify } from "node:util";
import { Tablebase } from "maximin";
import { tables } from "./host.js";
import { Board, embed, queenMate, rookMate } from "./site.js";

const run = promisify(execFile);
const file = (path) => new URL(`../../${path}`, import.meta.url);

/** The oracle's rows for some endings, ending by ending. Men are spelt in any order, White's in capitals. */
async function oracle(...endings) {
  const sorted = (text) => [...text.replace(/[^a-z]/gi, "")].sort().join("");
  const text = await readFile(file("tables/internal/facts/testdata/oracle-positions.tsv"), "utf8");
  const rows = text
    .split("\n")
    .filter((line) => /^\w+\//.test(line))
    .map((line) => line.split("\t"));
  return endings.flatMap((men) => {
    const own = rows.filter(([fen]) => sorted(fen.split(" ")[0]) === sorted(men));
    assert.ok(own.length > 0, `the oracle has ${men}`);
    return own;
  });
}

function assertAgrees(answer, [fen, wdl, dtz, dtm]) {
  assert.equal(answer.category, ["loss", "blessed-loss", "draw", "cursed-win", "win"][Number(wdl) + 2], fen);
  // Syzygy's files may round a distance down by one ply.
  assert.ok([0, Math.sign(dtz)].includes(answer.dtz - dtz), `${fen}: dtz ${answer.dtz}, not ${dtz}`);
  if (dtm !== "-") assert.equal(answer.dtm, Number(dtm), fen);
}

test("in a browser, Tablebase agrees with published tables", async (t) => {
  const { page } = await embed(t, "");
  const rows = await oracle("KPk", "Kkr", "KQkr", "KBNk", "KRkn", "KPkp", "KBBkn");
  const answers = await page.evaluate(async (rows) => {
    const { Tablebase } = await import("../maximin.js");
    const tablebase = await Tablebase.open();
    const answers = [];
    for (const [fen] of rows) answers.push({ ...(await tablebase.probe(fen)), moves: [] });
    return answers;
  }, rows);
  for (const [i, row] of rows.entries()) assertAgrees(answers[i], row);
});

test("in Node, Tablebase agrees with published tables and with the command line", async () => {
  const tablebase = await Tablebase.open();
  const rows = await oracle("KQk", "Kkp", "KRkb");
  const answers = await Promise.all(rows.map(([fen]) => tablebase.probe(fen)));
  for (const [i, row] of rows.entries()) assertAgrees(answers[i], row);

  const fen = "8/8/8/3k4/8/8/8/R3K3_w_-_-_73_100";
  const { stdout } = await run("dist/maximin", ["probe", "--json", "--tables", tables, fen], { cwd: file("") });
  assert.equal(JSON.stringify(await tablebase.probe(fen)), stdout.trim());
});

test("Tablebase refuses bad input, can be stopped, and goes on working", async () => {
  const tablebase = await Tablebase.open();
  await assert.rejects(tablebase.probe("8/8/8"), /invalid board/);
  await assert.rejects(tablebase.probe("8/8/8/3kK3/8/8/8/7R w"), /illegal position: opposite check/);
  await assert.rejects(tablebase.probe(), TypeError);
  const signal = AbortSignal.timeout(100);
  await assert.rejects(tablebase.probe("1K1k4/1P6/8/8/8/8/r7/2R5 w", { signal }), { name: "TimeoutError" });
  assert.equal((await tablebase.probe("4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w")).category, "unknown");
  assert.equal((await tablebase.probe(rookMate)).dtm, 27);
});

test("a Node script waits for its probe and then ends by itself", async () => {
  const script = `import { Tablebase } from "maximin";
    console.log((await (await Tablebase.open()).probe("${rookMate}")).dtm);`;
  const { stdout } = await run(process.execPath, ["--input-type=module", "-e", script], { cwd: file("") });
  assert.equal(stdout, "27\n");
});

test("twenty boards share one engine, and each follows its own attribute", async (t) => {
  const { page } = await embed(t, `<maximin-board loading="eager" fen="${rookMate}"></maximin-board>`.repeat(20));
  const boards = (await page.locator("maximin-board").all()).map((element) => new Board(page, element));
  for (const board of boards) await board.says("White mates in 14");
  assert.equal(page.workers().length, 3);

  const reported = await boards[1].element.evaluate(
    (element, fen) =>
      new Promise((resolve) => {
        element.addEventListener("positionchange", ({ detail }) => resolve(detail.fen));
        element.setAttribute("fen", fen);
      }),
    queenMate,
  );
  assert.equal(reported, queenMate);
  await boards[1].says("White mates in 1");
  assert.equal(await boards[0].fen(), rookMate);
});

test("the engine of a first verdict takes at most 1 MB in brotli", async () => {
  const name = (await readdir(file("dist/site"))).find((name) => /^engine-.*\.wasm\.br$/.test(name));
  const { length } = await readFile(file(`dist/site/${name}`));
  assert.ok(length <= 1e6, `${length} bytes`);
});
