// Opens positions in Chromium over a throttled link, each with nothing cached, and prints what each took as JSON.
// Usage: node site/bench/files.js TABLES ?fen=FEN...
import { launch } from "../build/chromium.js";
import { serve } from "../build/server.js";

/** 20 Mbit/s, and 50 ms for each request. Opening a connection costs nothing more. */
const link = { offline: false, latency: 50, downloadThroughput: 20e6 / 8, uploadThroughput: 20e6 / 8 };

/** Runs in the page before its own scripts. It measures the first answer and then a few moves of the best line. */
async function measureInPage() {
  await customElements.whenDefined("maximin-board");
  const board = /** @type {import("../maximin.ts").MaximinBoard} */ (document.querySelector("maximin-board"));
  const root = /** @type {ShadowRoot} */ (board.shadowRoot);

  /** @returns {Promise<number>} The time at which the next position's whole answer is in the document. */
  const answered = async () => {
    await new Promise((resolve) => board.addEventListener("positionchange", resolve, { once: true }));
    await board.updateComplete;
    while (root.querySelector("progress")) {
      await new Promise((resolve) => new MutationObserver(resolve).observe(root, { subtree: true, childList: true }));
    }
    const words = [...root.querySelectorAll(".origin, .trouble, .work")].map((node) => node.textContent).join(" ");
    if (!/^(From prebuilt tables, [a-z ]+)?$/.test(words)) throw new Error(`${board.fen}: ${words}`);
    return performance.now();
  };

  let verdict = 0;
  new MutationObserver(() => {
    if (!root.querySelector('[role="status"]')?.textContent?.endsWith("…")) verdict ||= performance.now();
  }).observe(root, { subtree: true, childList: true, characterData: true });
  const shown = await answered();
  const reads = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource")).filter(
    ({ name, startTime }) => name.includes("/tables/") && startTime < shown,
  );
  // The longest chain of requests in which each starts after the last has ended.
  let [trips, end] = [0, 0];
  for (const { startTime, responseEnd } of reads.sort((a, b) => a.responseEnd - b.responseEnd)) {
    if (startTime >= end) [trips, end] = [trips + 1, responseEnd];
  }
  const ranges = reads.filter(({ name }) => name.endsWith(".mmx"));

  const steps = [];
  while (steps.length < 4 && root.querySelector('[aria-label="Step forward"]:not([aria-disabled="true"])')) {
    await new Promise((resolve) => setTimeout(resolve, 700)); // the pace at which a line plays itself
    const [start, next] = [performance.now(), answered()];
    board.forward();
    steps.push(((await next) - start) / 1000);
  }
  return {
    round_trips: trips,
    requests: ranges.length,
    table_bytes: ranges.reduce((sum, read) => sum + read.encodedBodySize, 0),
    verdict_seconds: verdict / 1000,
    seconds: shown / 1000,
    step_seconds: steps,
  };
}

const [tables, ...queries] = process.argv.slice(2);
const [server, browser] = await Promise.all([serve(tables), launch()]);
try {
  const visits = [];
  for (const query of queries) {
    // The service worker installs after the first answer, over a link that this cannot throttle.
    const page = await browser.newPage({ serviceWorkers: "block" });
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", link);
    await page.addInitScript(`globalThis.measured = (${measureInPage})()`);
    await page.goto(server.url + query);
    visits.push(await page.evaluate(() => Reflect.get(globalThis, "measured")));
    await page.close();
  }
  console.log(JSON.stringify(visits));
} finally {
  await browser.close();
  server.stop();
}
