import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "../build/chromium.js";
import { eventually, open, philidor, queenMate, rookMate } from "./site.js";

const lucena = "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1";

/** Records every message between the page and its workers. */
const spy = (page) =>
  page.addInitScript(() => {
    globalThis.packets = [];
    const post = Worker.prototype.postMessage;
    const watched = new WeakSet();
    Worker.prototype.postMessage = function (message) {
      if (!watched.has(this))
        this.addEventListener("message", ({ data }) => packets.push(JSON.parse(data.text ?? "{}")));
      watched.add(this);
      post.call(this, message);
    };
  });
const solverReports = (page) =>
  page.evaluate(() => packets.map((packet) => packet.progress).filter((report) => report?.ending));

/** Waits until the solvers, which report many times a second while they work, have been silent for one. */
const solversRest = (page) =>
  eventually(async () => {
    const before = await solverReports(page);
    await page.waitForTimeout(1000);
    return (await solverReports(page)).length - before.length;
  }, 0);

test("a pasted KRBvKR position gets its mate distance and every move's value, with no table fetched", async (t) => {
  const fetched = [];
  const prepare = (page) => spy(page).then(() => page.on("request", (request) => fetched.push(request.url())));
  const board = await open(t, "?tables=off", { prepare });
  await board.says("White mates in 26");

  await board.paste(philidor);
  await eventually(() => board.text(".work"), /KRBvKR, DTM for White: depth \d+ move/);
  await board.says("White mates in 21");
  const groups = await board.groups();
  assert.deepEqual(Object.keys(groups), ["Winning", "Drawing"]);
  assert.deepEqual(groups.Winning, ["Rf8+"]);
  assert.equal(Object.values(groups).flat().length, 29);
  assert.match(await board.row("Rf8+"), /^Rf8\+ DTM 21 moves DTZ \d+ plies$/);
  assert.deepEqual(
    fetched.filter((url) => !/\?tables=off$|\.(js|css|svg|wasm|webmanifest)$/.test(url)),
    [],
  );

  const answers = await board.page.evaluate(() => packets.map((packet) => packet.progress?.answer).filter(Boolean));
  const early = answers.find((answer) => answer.verdict === "White mates in 21");
  assert.ok(
    early.moves.some((move) => move.tone === "unknown"),
    "the verdict comes before the other moves' values",
  );

  await t.test("walking along the line solves nothing again", async () => {
    for (const mate of [20, 20, 19, 19]) {
      const fen = await board.fen();
      await board.button("Step forward").click();
      await eventually(async () => (await board.fen()) !== fen, true);
      await board.says(`White mates in ${mate}`);
    }
    // A solve may go on deeper from where it stopped, but never starts over.
    const reached = {};
    for (const { ending, winner, metric, depth } of await solverReports(board.page)) {
      const table = `${ending} ${winner} ${metric}`;
      assert.ok(depth >= (reached[table] ?? 0), table);
      reached[table] = depth;
    }
  });
});

test("solving can be cancelled and resumed, and stops when the position changes", async (t) => {
  const board = await open(t, `?fen=${lucena}`, { prepare: spy });
  await eventually(() => board.text(".work"), /depth/);
  await board.button("Cancel").click();
  await board.says("Stopped");
  await solversRest(board.page);

  await board.button("Resume").click();
  await eventually(() => board.text(".work"), /depth/);
  await board.load(rookMate);
  await board.says("White mates in 14");
  await solversRest(board.page);
  const errors = await board.page.evaluate(() => packets.map((packet) => packet.error));
  assert.ok(errors.includes("context canceled"), "a solver gave up its call");
});

test("too many men get a reason at once, and the board still plays", async (t) => {
  const board = await open(t, "?fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w_KQkq_-_0_1");
  await board.says(/^Unknown\. 32 men are too many/);
  assert.equal((await board.groups()).Unknown.length, 20);
  await board.drag("e2", "e4");
  await board.at("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
});

test("too little memory gets a plain message, and smaller endings still work", async (t) => {
  const small = await launch(["--js-flags=--wasm-max-mem-pages=768"]);
  const board = await open(t, `?fen=${philidor}`, { using: small });
  t.after(() => small.close());
  await board.says(/^No verdict\. This device has too little free memory/);
  await board.load(rookMate);
  await board.says("White mates in 14");
});

test("a browser without WebAssembly SIMD gets a plain message beside the position", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { validate } = WebAssembly;
      const vectorPrefix = 0xfd;
      WebAssembly.validate = (bytes) => !bytes.includes(vectorPrefix) && validate(bytes);
    });
  const board = await open(t, `?fen=${rookMate}`, { prepare });
  await board.says(/^No verdict\. This browser lacks WebAssembly SIMD/);
  assert.equal(await board.cell("a1").getAttribute("aria-label"), "a1, white rook");
});

for (const file of ["engine-*.wasm", "solver-*.wasm", "worker-*.js"]) {
  test(`a failed download of ${file} gets a plain message, and the next try works`, async (t) => {
    const prepare = (page) =>
      page.context().route(`**/${file}`, (route) => route.fulfill({ status: 404, body: "gone" }));
    const board = await open(t, `?fen=${rookMate}`, { prepare });
    await board.says(/^No verdict\. The engine could not be loaded/);
    await board.page.context().unrouteAll();
    await board.load(queenMate);
    await board.says("White mates in 1");
  });
}
