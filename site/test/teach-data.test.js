// The teaching screen's logic that needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";

const stdin = { contents: 'export * from "./progress.ts"; export * from "./share.ts"', resolveDir: "site/teach" };
const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
const { due, fromFile, merge, noProgress, pack, pgnAddress, record, unpack } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const day = 24 * 60 * 60 * 1000;
const problem = {
  variant: "chess",
  fen: "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1",
  task: { goal: "mate" },
  title: "",
  text: "",
};

test("a missed exercise is due at once, then after one, three and seven days, and then never", () => {
  assert.deepEqual(due(record(noProgress, problem, true, true, 0), 999 * day), []);
  let progress = record(noProgress, problem, true, false, 0);
  const days = [];
  for (let today = 0; today < 99; today++) {
    if (due(progress, today * day).length > 0) days.push(today);
    // Solving it before it is due proves nothing.
    progress = record(progress, problem, true, true, today * day);
  }
  assert.deepEqual(days, [0, 1, 4, 11]);
});

test("an import keeps what is solved, and the later try decides what is due", () => {
  const [solved, missed] = [record(noProgress, problem, true, true, 1), record(noProgress, problem, false, false, 2)];
  for (const both of [merge(solved, missed), merge(missed, solved)]) {
    assert.deepEqual(both.exercises, [{ problem, solved: true, review: { due: 2, streak: 0 }, at: 2 }]);
  }
});

test("a file and a link of the first release open", async () => {
  const file = `{"format": "maximin-progress", "version": 1, "lessons": [{"id": "queen-mate", "keys": []}],
    "exercises": [{"problem": ${JSON.stringify(problem)}, "solved": false, "review": {"due": 5, "streak": 0}, "at": 5}]}`;
  assert.deepEqual(due(fromFile(file), 5), [problem]);
  assert.equal(await unpack("eJwz1FNINVHQAgAFrAFj"), "1. e4 *");
  assert.equal(await unpack(await pack("{Réti ♔}")), "{Réti ♔}");
});

test("a link that unpacks to more than a lesson may have is refused", async () => {
  await assert.rejects(unpack(await pack(" ".repeat(2 << 20))), /longer than 1 MB/);
});

test("the link of a Lichess study stands for its export", () => {
  const address = (link) => pgnAddress(link, "https://site.example/app/").href;
  assert.equal(address(" lichess.org/study/AbCd1234 "), "https://lichess.org/api/study/AbCd1234.pgn?orientation=true");
  assert.equal(
    address("https://lichess.org/study/AbCd1234/EfGh5678#3"),
    "https://lichess.org/api/study/AbCd1234/EfGh5678.pgn?orientation=true",
  );
  assert.equal(address("club/week1.pgn"), "https://site.example/app/club/week1.pgn");
  assert.throws(() => address("http://club.example/week1.pgn"), /https/);
});
