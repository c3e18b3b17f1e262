// How the solvers' memory is kept in bounds, with stand-ins for the workers.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { transform } from "esbuild";

const { code } = await transform(await readFile(new URL("../engine/solvers.ts", import.meta.url)), { loader: "ts" });
const { Solvers } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

class Worker {
  bytes = 0;
  alive = true;
  calls = [];

  call(_, { winner }, { onProgress }) {
    return new Promise((resolve, reject) => this.calls.push({ winner, resolve, reject, onProgress }));
  }

  grow(mebibytes) {
    this.bytes = mebibytes * 2 ** 20;
    this.calls.at(-1).onProgress({});
  }

  async answer(result) {
    this.calls.at(-1).resolve(result);
    await settle();
  }

  end(reason) {
    Object.assign(this, { bytes: 0, alive: false });
    this.calls.at(-1)?.reject(reason);
  }
}

function setUp() {
  const workers = [];
  const solvers = new Solvers(() => workers[workers.push(new Worker()) - 1]);
  return { workers, ask: (winner, era, signal) => solvers.serve("depths", { winner, era }, { signal }) };
}

test("when two solvers outgrow the limit, the larger takes over the other's call until the ending changes", async () => {
  const { workers, ask } = setUp();
  const [white, black] = workers;
  const answers = Promise.all([ask("white", 1), ask("black", 1)]);
  black.grow(110);
  white.grow(180);
  assert.ok(black.alive);
  white.grow(260);
  assert.ok(!black.alive);
  await white.answer("first");
  await white.answer("second");
  assert.deepEqual(await answers, ["first", "second"]);
  assert.deepEqual(
    white.calls.map((call) => call.winner),
    ["white", "black"],
  );

  ask("white", 2);
  ask("black", 2);
  assert.deepEqual(
    workers.map((worker) => worker.alive && worker.calls.length),
    [false, false, 1, 1],
  );
});

test("a large solver is kept within an era and ended after it, even if its colour is not asked", async () => {
  const { workers, ask } = setUp();
  const [white, black] = workers;
  ask("black", 1);
  black.grow(200);
  await black.answer();
  ask("white", 1);
  white.grow(20);
  await white.answer();
  assert.ok(black.alive);
  ask("white", 2);
  assert.deepEqual([white.alive, black.alive], [true, false]);
});

test("a call that is cancelled while it waits never reaches a solver", async () => {
  const { workers, ask } = setUp();
  const controller = new AbortController();
  ask("white", 1);
  const refused = assert.rejects(ask("white", 1, controller.signal), { name: "AbortError" });
  controller.abort();
  await workers[0].answer();
  await refused;
  assert.equal(workers[0].calls.length, 1);
});
