import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { bucketOf, code, readFrom, startWorker } from "../local/workerd.js";
import { assertAgrees, clientOf, oraclePositions, testAPI } from "./api-contract.js";
import { testFiles } from "./files-contract.js";
import { tables } from "./tables.js";

// From https://developers.cloudflare.com/workers/platform/limits/.
const limits = { codeBytes: 63.9 * 2 ** 20, memory: 128e6 };
/** What is left for JavaScript's heap and for compiled code. */
const besidesGo = 32e6;

const worker = await startWorker();
after(worker.stop);
const bucket = await worker.miniflare.getR2Bucket("TABLES");
const { files } = JSON.parse(await readFile(join(tables, "manifest.json"), "utf8"));
for (const name of [...files.map((file) => file.name), "manifest.json"]) {
  await bucket.put(name, new Uint8Array(await readFile(join(tables, name))));
}
await bucket.put("notes.txt", "private");

testAPI(worker.url);
testFiles(worker.url, tables);

test("requests at once share one program, within the platform's limits", async () => {
  const standard = clientOf(worker.url);
  // Each position is asked twice, so that one request waits for what another reads.
  const rows = (await oraclePositions()).filter((_, i) => i % 12 === 5).flatMap((row) => [row, row]);
  const client = async () => {
    while (rows.length > 0) {
      const row = rows.pop();
      assertAgrees(await standard(row.fen), row);
      // Files have no DTC, so this keeps the solver's memory in use as well.
      if (rows.length % 8 === 0) assertAgrees(await standard(row.fen, { dtc: "always" }), row);
    }
  };
  await Promise.all(Array.from({ length: 48 }, client));
  const { instances, memory } = await worker.usage();
  assert.equal(instances, 1);
  assert.ok(memory > 24e6 && memory < limits.memory - besidesGo, `Go takes ${memory} bytes`);
  const [script, wasm] = await Promise.all([readFile(code.script), readFile(code.wasm)]);
  assert.ok(script.length + wasm.length < limits.codeBytes);
});

test("a range is read from R2 once, and then from the edge cache", async () => {
  const read = async () => {
    const before = await worker.usage();
    await (await fetch(`${worker.url}tables/${files.at(-1).name}`, { headers: { Range: "bytes=7-77" } })).bytes();
    return (await worker.usage()).bytes - before.bytes;
  };
  assert.equal(await read(), 71);
  // The cache is written after the response.
  for (let tries = 0; (await read()) > 0; await sleep(20)) assert.ok(++tries < 500);
});

test("a file that the bucket has lost is an error that nobody keeps", async () => {
  const { name } = files.find((file) => file.name.includes(".KRvKP.dtm."));
  await bucket.delete(name);
  for (const headers of [{}, { Range: "bytes=3-33" }]) {
    const response = await fetch(`${worker.url}tables/${name}`, { headers });
    assert.deepEqual(
      [
        response.status,
        response.headers.get("Cache-Control"),
        response.headers.get("Access-Control-Allow-Origin"),
        await response.text(),
      ],
      [500, "no-store", "*", "the tables could not be read\n"],
    );
  }
});

test("a bucket that fails, stalls or is slow harms only the requests that need it", async (t) => {
  const read = readFrom(tables);
  let fault = () => {};
  const faulty = await startWorker({
    ...bucketOf(async (name, range) => (await fault(name, range)) ?? read(name, range)),
    bindings: { TIMEOUT_SECONDS: 5 },
  });
  t.after(faulty.stop);
  const ask = async (fen, signal) => {
    const response = await fetch(`${faulty.url}standard?fen=${fen}`, { signal });
    return response.ok ? (await response.json()).dtm : `${response.status} ${await response.text()}`;
  };
  const [rook, queen, bishops] = ["8/8/8/3k4/8/8/8/R3K3", "7k/8/5K2/8/8/8/8/6Q1", "8/8/3k4/8/8/8/8/2B1KB2"];

  fault = () => Promise.reject(new Error("out of order"));
  assert.equal(await ask(rook), "500 the tables could not be read\n");
  fault = async (name, range) => range && (await read(name, range)).subarray(1);
  assert.match(await ask(rook), /^500 .* cut short/);
  fault = () => {};
  assert.equal(await ask(rook), 27);

  let release;
  const stall = new Promise((resolve) => (release = resolve));
  fault = (name) => (name.includes(".KQvK.") ? stall : undefined);
  const stalled = [ask(queen), ask(queen)];
  assert.equal(await ask(rook), 27);
  for (const answer of await Promise.all(stalled)) assert.match(answer, /^503 /);
  release();
  assert.equal(await ask(queen), 1);

  // The second request waits for the first one's read of the directory. It then reads blocks of its own, which lie
  // later in the file and arrive when the first has long ended.
  const second = new Promise((resolve) => {
    fault = (_, range) => {
      if (!range) return;
      fault = (name, range) => range && sleep((1000 * range.offset) / files.find((file) => file.name === name).size);
      resolve(ask("8/8/8/3k4/8/8/2P5/3K4_b"));
      return sleep(200);
    };
  });
  assert.deepEqual([await ask("8/8/8/5P2/4K3/8/8/k7"), await second], [15, 0]);

  // The client whose request began a read leaves, while another waits for the same bytes.
  const leaving = new AbortController();
  const waiting = new Promise((resolve) => {
    fault = () => {
      fault = () => {};
      resolve(ask(bishops));
      return sleep(100)
        .then(() => leaving.abort())
        .then(() => sleep(100));
    };
  });
  await assert.rejects(ask(bishops, leaving.signal), { name: "AbortError" });
  assert.equal(await waiting, 31);
  assert.equal((await faulty.usage()).instances, 1);
});
