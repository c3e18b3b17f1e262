// What is kept on the device, and the site as an app.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { flipByte, inTables, startHost, unplugged } from "./host.js";
import { Board, eventually, keptBlocks, open, philidor, rookMate, stored } from "./site.js";

/** The longest mate of KPvK, as published. */
const pawnWin = "8/8/8/1k6/8/8/K5P1/8 w - - 0 1";
const onDevice = "From prebuilt tables, on this device";
const app = { serviceWorkers: "allow" };

async function visit(t, fen, options) {
  const host = await startHost(t);
  return { host, board: await open(t, `?fen=${fen}`, { url: host.url, ...options }) };
}

async function secondTab(board, url) {
  const page = await board.page.context().newPage();
  await page.goto(url);
  return new Board(page);
}

async function download(board, ending) {
  await board.tab("Offline");
  await board.element.getByRole("combobox", { name: "Ending" }).selectOption(ending);
  await eventually(() => board.text(".offer"), new RegExp(`with all that ${ending} turns into`));
  await board.button("Download for offline use").click();
}

const installed = (page) => eventually(() => page.evaluate(() => !!navigator.serviceWorker.controller), true);

test("the app is installable, and with no network opens, recalls, reads what was downloaded and solves", async (t) => {
  const { host, board } = await visit(t, "8/8/8/6B1/8/8/4k3/1K5N b", app);
  await board.says("White mates in 33");
  await download(board, "KPvK");
  await eventually(() => board.text(".offer"), "KPvK is ready for offline use.");
  assert.match(
    await board.text(".kept"),
    /KBNvK visited parts [\d.]+ KB .*KPvK downloaded [\d.]+ KB .*KQvK downloaded/,
  );
  await installed(board.page);
  const session = await board.page.context().newCDPSession(board.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  host.fault = unplugged;
  await board.page.reload();
  await board.says("White mates in 33");
  assert.equal(await board.text(".origin, .trouble"), onDevice);
  await board.load(pawnWin);
  await board.says("White mates in 28");
  assert.equal(await board.text(".origin, .trouble"), onDevice);
  await board.load("8/8/8/8/2r5/8/2k5/K6Q w - - 0 1");
  await board.says("White mates in 35");
  assert.match(await board.text(".origin, .trouble"), /solved on this device.* the host cannot be reached/i);

  // What was downloaded outlives the host's tables.
  host.fault = (reply) => Object.assign(reply, { status: 404 });
  await board.page.goto(`${host.url}?fen=${rookMate}`);
  await board.says("White mates in 14");
  assert.equal(await board.text(".origin, .trouble"), onDevice);
});

test("two tabs download at once, and each sees what the other deletes", async (t) => {
  const { host, board } = await visit(t, rookMate);
  const other = await secondTab(board, `${host.url}?fen=${rookMate}`);
  const both = (act) => Promise.all([board, other].map(act));
  await both((tab) => tab.says("White mates in 14"));
  let release;
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  host.fault = inTables(() => gate);
  await both((tab) => download(tab, "KPvK"));
  release();
  await both((tab) => eventually(() => tab.text(".offer"), "KPvK is ready for offline use."));
  assert.deepEqual(await keptBlocks(board.page), []);

  await other.button("Delete KPvK").click();
  await eventually(() => board.text(".offer"), /with all that KPvK turns into/);
  await board.button("Delete all").click();
  await eventually(() => other.text(".form > .hint"), "No table is kept on this device yet.");
  assert.deepEqual(await stored(board.page, "blobs"), []);
  await other.load(pawnWin);
  await other.says("White mates in 28");
});

/** Flips a bit in every eighth byte of all that a store holds. */
const damage = (page, store) =>
  page.evaluate(async (store) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const db = await done(indexedDB.open("maximin"));
    const use = () => db.transaction(store, "readwrite").objectStore(store);
    for (const key of await done(use().getAllKeys())) {
      const value = await done(use().get(key));
      const bytes = new Uint8Array(await new Blob([value]).arrayBuffer()).map((byte, i) => (i % 8 ? byte : byte ^ 1));
      await done(use().put(value instanceof Blob ? new Blob([bytes]) : bytes, key));
    }
  }, store);

test("a damaged download is refused, and what is damaged on the device is fetched again", async (t) => {
  const { host, board } = await visit(t, pawnWin);
  await board.says("White mates in 28");
  host.fault = inTables(flipByte);
  await download(board, "KRvK");
  await eventually(() => board.text(".problem"), "The download stopped: the bytes that came are damaged.");
  assert.deepEqual(await stored(board.page, "blobs"), []);
  host.fault = undefined;
  await board.button("Download for offline use").click();
  await eventually(() => board.text(".offer"), "KRvK is ready for offline use.");

  await damage(board.page, "blocks");
  await damage(board.page, "blobs");
  await board.page.reload();
  await board.says("White mates in 28");
  assert.equal(await board.text(".origin, .trouble"), "From prebuilt tables, over the network");
  await board.load(rookMate);
  await board.says("White mates in 14");
  assert.match(await board.text(".origin, .trouble"), /^From prebuilt tables, [a-z ]+$/);
});

test("past the cap, the oldest visited parts go and downloads stay", async (t) => {
  const { board } = await visit(t, rookMate);
  await board.says("White mates in 14");
  await board.page.evaluate(async () => {
    const request = indexedDB.open("maximin");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const items = request.result.transaction("items", "readwrite").objectStore("items");
    for (const [time, kind] of ["file", "blocks", "blocks"].entries()) {
      items.put({ name: `large ${time}`, kind, ending: "KQvKQ", bytes: 150e6, time });
    }
  });
  await board.load(pawnWin);
  const large = async () => (await stored(board.page, "items")).filter((name) => name.startsWith("large"));
  await eventually(large, ["large 0", "large 2"]);
});

test("with storage full, answers go on and a download says so", async (t) => {
  const host = await startHost(t);
  const prepare = async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 1 });
  };
  const board = await open(t, `?fen=${rookMate}`, { url: host.url, prepare });
  await board.says("White mates in 14");
  await download(board, "KQvKR");
  await eventually(() => board.text(".problem"), "The download stopped: this device's storage is full.");
  await board.load(pawnWin);
  await board.says("White mates in 28");
});

test("with storage denied, answers go on and the panel says so", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Denied.", "SecurityError");
      };
    });
  const { board } = await visit(t, rookMate, { prepare });
  await board.says("White mates in 14");
  assert.match(await board.text(".origin, .trouble"), /^From prebuilt tables, over the network$/);
  await board.tab("Offline");
  await eventually(() => board.text(".form"), /does not let the page keep tables/);
});

test("a release takes over only when it is whole, and an open tab keeps its own", async (t) => {
  const { host, board } = await visit(t, rookMate, app);
  await board.says("White mates in 14");
  await installed(board.page);
  const releaseOf = ({ page }) => page.locator('meta[name="maximin-release"]').getAttribute("content");
  const [first, second] = [await releaseOf(board), "0123456789abcdef"];

  // The second release has another style sheet under a new name, and the host drops the old one.
  const oldStyle = await board.page.locator('link[rel="stylesheet"]').getAttribute("href");
  const [newStyle, css] = ["page-AAAAAAAA.css", "h1 { order: 7 }"];
  const digest = `sha256-${createHash("sha256").update(css).digest("base64")}`;
  const release = (style) => (reply) => {
    if (reply.name === oldStyle) reply.status = 404;
    if (reply.name === newStyle) Object.assign(reply, { status: 200, body: style });
    if (reply.name !== "index.html" && reply.name !== "sw.js") return;
    reply.body = `${reply.body}`
      .replace(first, second)
      .replace(new RegExp(`(${oldStyle}":")[^"]+`), `$1${digest}`)
      .replace(oldStyle, newStyle);
  };
  const update = () =>
    board.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
      }
      return worker.state;
    });

  host.fault = release("h1 { ord");
  assert.equal(await update(), "redundant");
  const early = await secondTab(board, host.url);
  assert.equal(await releaseOf(early), first);
  await early.page.close();

  host.fault = release(css);
  assert.equal(await update(), "activated");
  host.fault = unplugged;
  const late = await secondTab(board, `${host.url}?fen=${rookMate}`);
  await late.says("White mates in 14");
  assert.equal(await releaseOf(late), second);
  assert.equal(await late.page.locator("h1").evaluate((h1) => getComputedStyle(h1).order), "7");
  assert.equal(await board.page.evaluate(async (name) => (await fetch(name)).status, oldStyle), 200);

  // Once no tab is open, the first release goes.
  await late.page.close();
  await eventually(async () => {
    await board.page.goto("about:blank");
    await board.page.goto(host.url);
    return (await board.page.evaluate(() => caches.keys())).map((name) => name.slice(-16));
  }, [second]);
});

test("a table that took long to solve is kept, and read back in place of solving", async (t) => {
  const host = await startHost(t);
  const prepare = (page) =>
    page.addInitScript(() => {
      globalThis.solving = [];
      const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
      Object.defineProperty(Worker.prototype, "onmessage", {
        set(listener) {
          this.addEventListener("message", ({ data }) => solving.push(JSON.parse(data.text ?? "{}").progress));
          set.call(this, listener);
        },
      });
    });
  const board = await open(t, `?tables=off&fen=${philidor}`, { url: host.url, prepare });
  const whiteSolved = () =>
    board.page.evaluate(() => solving.some((report) => report?.ending === "KRBvKR" && report.winner === "white"));
  await board.says("White mates in 21");
  const moves = await board.text(".moves");
  assert.ok(await whiteSolved());
  const names = async () => (await stored(board.page, "items")).filter((name) => name.startsWith("KRBvKR"));
  await eventually(async () => (await names()).length, 2);
  await board.tab("Offline");
  await eventually(() => board.text(".kept"), /KRBvKR solved here [\d.]+ MB/);

  await board.page.reload();
  await board.says("White mates in 21");
  assert.equal(await board.text(".moves"), moves);
  assert.ok(!(await whiteSolved()));
});
