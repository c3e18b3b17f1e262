// Measures the built site in Chromium, and prints a JSON object a line. Every run has a tab of its own.
import { readdir, readFile } from "node:fs/promises";
import { launch } from "../build/chromium.js";
import { serve } from "../build/server.js";

/** @typedef {import("playwright-core").Page} Page */

const usage = `Usage: node site/bench/browser.js VERB [ARGUMENT...]

  solve ENDING...       DTM of both colours in turn on one worker, from nothing. Loading the program is not timed;
                        "seconds" includes the browser's optimising it on the way, "warm_seconds" does not.
  page FEN...           from pasting a position into the open page to its verdict, and to the value of every move
  memory ENDING|FEN...  one tab opens each in turn (an ending's longest win); its peak memory, on Linux:
                        "peak_bytes" is private memory, "resident_bytes" adds the browser's shared code
  version               the browser's version`;

/** Two bare kings, for which the page loads the program and solves nothing. */
const emptyPage = "?tables=off&fen=8/8/8/3k4/8/8/8/4K3";

/**
 * Runs in the page. It speaks the protocol to the site's own worker.
 * @param {{ ending: string, solver: string, script: string }} names
 */
async function solveInPage({ ending, solver, script }) {
  const module = await WebAssembly.compileStreaming(fetch(solver));
  const solve = async () => {
    const worker = new Worker(script, { type: "module" });
    let bytes = 0;
    /** @type {(method: string, params: object) => Promise<unknown>} */
    const call = (method, params) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => {
          const packet = data.text ? JSON.parse(data.text) : { error: data.failure };
          bytes = data.bytes;
          if ("error" in packet) reject(new Error(packet.error));
          if ("result" in packet) resolve(packet.result);
        };
        worker.postMessage({ text: JSON.stringify({ id: 1, method, params }) });
      });
    worker.postMessage(module);
    await call("save", {}); // a call with nothing to do
    const start = performance.now();
    for (const winner of ["white", "black"]) await call("deepest", { ending, winner, metric: "dtm" });
    const seconds = (performance.now() - start) / 1000;
    worker.terminate();
    return { seconds, bytes };
  };
  return { ending, ...(await solve()), warm_seconds: (await solve()).seconds };
}

/**
 * Runs in the page. It opens a position and waits for the whole answer.
 * @param {string} fen
 * @returns {Promise<{ fen: string, verdict: string, verdict_seconds: number, seconds: number }>}
 */
function timeInPage(fen) {
  const board = /** @type {import("../maximin.ts").MaximinBoard} */ (document.querySelector("maximin-board"));
  const root = /** @type {ShadowRoot} */ (board.shadowRoot);
  const start = performance.now();
  let verdictSeconds = 0;
  return new Promise((resolve, reject) => {
    const look = () => {
      const seconds = (performance.now() - start) / 1000;
      const verdict = root.querySelector('[role="status"]')?.textContent ?? "";
      if (/^(No verdict|Illegal)/.test(verdict)) reject(new Error(verdict));
      if (!/^(Solving|Looking)|at most/.test(verdict)) verdictSeconds ||= seconds;
      if (root.querySelector("progress")) return;
      observer.disconnect();
      if (root.querySelector(".work")) reject(new Error(root.querySelector(".work")?.textContent?.trim()));
      resolve({ fen, verdict, verdict_seconds: verdictSeconds, seconds });
    };
    const observer = new MutationObserver(look);
    const watch = () => observer.observe(root, { subtree: true, childList: true, characterData: true });
    board.addEventListener("positionchange", watch, { once: true });
    board.fen = fen;
  });
}

/**
 * @param {Page} page
 * @param {string} stop An ending or a FEN.
 */
async function visit(page, stop) {
  if (stop.includes("/")) return page.evaluate(timeInPage, stop);
  for (const name of ["More", "Endings"]) await page.getByRole("tab", { name }).click();
  await page.getByRole("combobox", { name: "Ending" }).selectOption(stop);
  await page.getByRole("button", { name: "Longest win" }).click();
  await page.locator(".facts").getByText(stop, { exact: true }).waitFor();
  await page.locator("progress").waitFor({ state: "detached" });
  const [problem] = await page.locator(".work, .notice").allInnerTexts();
  if (problem) throw new Error(`${stop}: ${problem}`);
}

/**
 * Visits the stops, and samples the largest renderer, which is the tab's, every 20 ms.
 * @param {Page} page
 * @param {string[]} stops
 */
async function wander(page, stops) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = { peak_bytes: 0, resident_bytes: 0 };
  const sample = async () => {
    for (const { id } of processInfo.filter(({ type }) => type === "renderer")) {
      const status = await readFile(`/proc/${id}/status`, "utf8").catch(() => "");
      /** @type {(field: string) => number} */
      const bytes = (field) => 1024 * Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0);
      peaks.peak_bytes = Math.max(peaks.peak_bytes, bytes("RssAnon") + bytes("VmSwap"));
      peaks.resident_bytes = Math.max(peaks.resident_bytes, bytes("VmHWM"));
    }
  };
  const timer = setInterval(sample, 20);
  try {
    for (const stop of stops) await visit(page, stop);
  } finally {
    clearInterval(timer);
  }
  await sample();
  if (peaks.peak_bytes === 0) throw new Error("measuring memory needs Linux's /proc");
  return { endings: stops, ...peaks };
}

/**
 * @param {string} path
 * @param {(page: Page) => Promise<object>} measure
 */
async function inNewTab(path, measure) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(600_000);
  await page.goto(server.url + path);
  if (path === emptyPage) await page.getByRole("status").getByText("Draw").waitFor();
  console.log(JSON.stringify(await measure(page)));
  await page.close();
}

const [verb = "", ...args] = process.argv.slice(2);
/** @type {Record<string, () => Promise<void>>} */
const verbs = {
  async solve() {
    const files = await readdir(new URL("../../dist/site", import.meta.url));
    const [solver = "", script = ""] = [/^solver-.*\.wasm$/, /^worker-.*\.js$/].map((name) =>
      files.find((file) => name.test(file)),
    );
    for (const ending of args) {
      await inNewTab("LICENSES.txt", (page) => page.evaluate(solveInPage, { ending, solver, script }));
    }
  },
  async page() {
    for (const fen of args) await inNewTab(emptyPage, (page) => page.evaluate(timeInPage, fen));
  },
  memory: () => inNewTab(emptyPage, (page) => wander(page, args)),
  version: async () => console.log(JSON.stringify({ browser: `Chromium ${browser.version()}` })),
};
const run = verbs[verb];
if (!run) {
  console.error(usage);
  process.exit(2);
}
const [server, browser] = await Promise.all([serve(), launch()]);
try {
  await run();
} finally {
  await browser.close();
  server.stop();
}
