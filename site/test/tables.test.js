// Prebuilt tables on a plain static host, sound and faulty.
import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Tablebase } from "maximin";
import { flipByte, inTables, startHost, tables, unplugged } from "./host.js";
import { eventually, keptBlocks, open, rookMate } from "./site.js";

/** The longest mate of KQvKR, as published. */
const queenRook = "8/8/8/8/2r5/8/2k5/K6Q w - - 0 1";
const network = "From prebuilt tables, over the network";
const solved = "Solved on this device";

async function visit(t, fen, fault, options) {
  const host = await startHost(t);
  host.fault = fault;
  return { host, board: await open(t, `?fen=${fen}`, { url: host.url, ...options }) };
}

test("a first answer takes two waves of reads after the manifest, and no solver", async (t) => {
  // Replies are held until no more requests come, so each release is one round trip.
  let [held, waves, timer] = [[], 0];
  const release = () => {
    waves++;
    for (const resume of held.splice(0)) resume();
  };
  const hold = () =>
    new Promise((resume) => {
      held.push(resume);
      clearTimeout(timer);
      if (waves < 2) timer = setTimeout(release, 1000);
    });
  // Three men need fewer requests at once than HTTP/1.1 has connections.
  const { host, board } = await visit(t, rookMate, inTables(hold));
  await board.says("White mates in 14");
  assert.equal(await board.text(".origin"), network);
  assert.equal(waves, 2);
  assert.equal(host.requests.filter((name) => name === "manifest.json").length, 1);
  assert.equal(board.page.workers().length, 1);
});

test("the next moves are read ahead, and the best line comes from the files", async (t) => {
  const { host, board } = await visit(t, queenRook);
  await board.says("White mates in 35");
  await eventually(async () => {
    const before = host.requests.length;
    await sleep(500);
    return host.requests.length - before;
  }, 0);
  await board.button("Step forward").click();
  await board.says("White mates in 34");
  assert.equal(await board.text(".origin"), "From prebuilt tables, on this device");
  await board.button("Play the best line").click();
  await eventually(() => board.text(".notice"), "This line: White mates in 34.");
  assert.equal(board.page.workers().length, 1);
});

test("what the files lack is solved: an ending, a castling right, a metric, or all with tables=off", async (t) => {
  const withoutQueens = (reply) => {
    if (reply.name !== "tables/manifest.json") return;
    const { version, files } = JSON.parse(reply.body);
    reply.body = JSON.stringify({ version, files: files.filter(({ name }) => !name.includes(".KQvK.")) });
  };
  const { host, board } = await visit(t, "7k/8/5K2/8/8/8/8/6Q1 w", withoutQueens);
  await board.says("White mates in 1");
  assert.equal(await board.text(".origin, .trouble"), solved);
  await board.load("8/8/8/8/8/2k5/8/4K2R w K - 0 1");
  assert.match(await board.text(".origin"), /^Partly solved/);
  await board.load(rookMate);
  assert.match(await board.text(".origin"), /^From prebuilt/);
  await board.tab("Metrics");
  await board.element.getByRole("checkbox", { name: /^DTC/ }).check();
  await eventually(() => board.text(".origin"), /^Partly solved/);

  await board.page.goto("about:blank");
  host.requests.length = 0;
  await board.page.goto(`${host.url}?tables=off&fen=${rookMate}`);
  await board.says("White mates in 14");
  assert.equal(await board.text(".origin"), solved);
  assert.deepEqual(host.requests, []);
});

const page = (reply) =>
  Object.assign(reply, { status: 200, headers: { "Content-Type": "text/html" }, body: "<p>Sign in" });
const status = (code) => (reply) => Object.assign(reply, { status: code, headers: {}, body: "no" });
const inManifest = (fault) => (reply, response) => reply.name !== "tables/manifest.json" || fault(reply, response);
/** Sends half of the body, and then does something else than end it. */
const half = (then) => (reply, response) => {
  response.writeHead(reply.status, { ...reply.headers, "Content-Length": reply.body.length });
  response.write(reply.body.subarray(0, reply.body.length >> 1), () => then(response));
  return false;
};
const flipAll = (reply) => Object.assign(reply, { body: reply.body.map((byte, i) => (i % 8 ? byte : byte ^ 1)) });
const inBlocks = (fault) => (reply) => /^bytes 256-/.test(reply.headers["Content-Range"]) || fault(reply);

describe("a faulty host", { concurrency: 3 }, () => {
  for (const [name, fault, trouble] of [
    ["a stall", inTables(half(() => {})), "the host stopped answering"],
    ["a flipped byte in a block", inTables(inBlocks(flipByte)), "the bytes that came are damaged"],
    ["flipped bytes in a directory", inTables(flipAll), "the bytes that came are damaged"],
    ["a cut reply", inTables(half((response) => response.destroy())), "the host's reply was cut short"],
    ["a web page in place of a table", inTables(page), "the host sent a web page instead"],
    ["404", inTables(status(404)), "the host answered 404"],
    ["500", inTables(status(500)), "the host answered 500"],
    ["a web page in place of the manifest", inManifest(page), "the host sent a web page instead"],
    ["no manifest", inManifest(status(404)), ""],
  ]) {
    test(`${name}: the position is solved, and no damage is kept`, async (t) => {
      const { board } = await visit(t, rookMate, fault);
      await board.says("White mates in 14");
      assert.match(await board.text(".origin"), /solved on this device/i);
      assert.equal(await board.text(".trouble"), trouble && `Prebuilt tables could not be read: ${trouble}.`);
      for (const { name, bytes } of await keptBlocks(board.page)) {
        assert.ok((await readFile(`${tables}/${name}`)).includes(Buffer.from(bytes)), `a block of ${name}`);
      }
    });
  }

  test("200 in place of 206 still gives the files' answer", async (t) => {
    const whole = (reply) => Object.assign(reply, { status: 200, headers: {}, body: reply.whole });
    const { board } = await visit(t, queenRook, inTables(whole));
    await board.says("White mates in 35");
    assert.equal(await board.text(".origin, .trouble"), network);
  });

  test("a byte that is flipped once is fetched again", async (t) => {
    let flips = 0;
    const once = (reply) => reply.name.includes(".dtm.") && flips++ === 0 && flipByte(reply);
    const { board } = await visit(t, rookMate, inTables(inBlocks((reply) => void once(reply))));
    await board.says("White mates in 14");
    assert.equal(await board.text(".origin, .trouble"), network);
    assert.ok(flips > 1);
  });
});

test("losing the network in mid-line gives a message if the solver is not loaded, and Try again goes on", async (t) => {
  const { host, board } = await visit(t, queenRook);
  await board.says("White mates in 35");
  host.fault = unplugged;
  await board.button("Play the best line").click();
  await eventually(() => board.text(".notice"), /Check the connection/);
  await board.load("8/8/8/6B1/8/8/4k3/1K5N b - - 0 1");
  await board.says(/^No verdict\. .*Check the connection/);
  host.fault = undefined;
  await board.button("Try again").click();
  await board.says("White mates in 33");
});

test("in Node, Tablebase reads a folder or a URL, and gives what solving gives", async (t) => {
  const host = await startHost(t);
  const open = (tables) => Tablebase.open({ tables });
  const [solver, ...readers] = await Promise.all(["off", tables, new URL("tables", host.url)].map(open));
  for (const fen of [rookMate, "8/8/8/8/1p6/8/P7/K1k5 w", "8/8/8/8/Pp6/8/8/K1k5 b - a3", "8/8/8/8/8/2k5/8/4K2R w K"]) {
    const expected = await solver.probe(fen);
    for (const reader of readers) assert.deepEqual(await reader.probe(fen), expected);
  }
  assert.ok(host.requests.some((name) => name.includes(".KPvKP.")));
  await assert.rejects(open(`${tables}/nowhere`), /There are no tables at .*nowhere/);
});

test("the engine takes at most 1 MB on the wire", async () => {
  const site = new URL("../../dist/site/", import.meta.url);
  const name = (await readdir(site)).find((name) => /^engine-.*\.wasm\.br$/.test(name));
  const { length } = await readFile(new URL(name, site));
  assert.ok(length <= 1_000_000, `${length} bytes`);
});
