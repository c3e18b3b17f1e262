// Times the explorer's tools in Chromium, and prints a JSON object. Every run has a new browser.
import { launch } from "../build/chromium.js";
import { serve } from "../build/server.js";

const usage = `Usage: node site/bench/explore.js VERB ARGUMENT...

  map FEN...    from setting a position to the redrawn result map of the white king, as "map_seconds". Only every
                second position is timed: the others are visited first, so that the tables are solved.
  star ENDING   a Starchess ending from nothing: the page's "Longest win", which solves DTM on a worker for each
                colour. Loading the programs is not timed.`;

/**
 * Runs in the page.
 * @param {string[]} fens
 */
async function timeMaps(fens) {
  const board = /** @type {import("../maximin.ts").MaximinBoard} */ (document.querySelector("maximin-board"));
  const root = /** @type {ShadowRoot} */ (board.shadowRoot?.querySelector("maximin-diagram")?.shadowRoot);
  const times = [];
  for (const fen of fens) {
    const start = performance.now();
    board.fen = fen;
    await new Promise((resolve) => board.addEventListener("positionchange", resolve, { once: true }));
    do await new Promise((resolve) => new MutationObserver(resolve).observe(root, { subtree: true, childList: true }));
    while (!root.querySelector(".tint"));
    times.push((performance.now() - start) / 1000);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return times;
}

/**
 * Runs in the page.
 * @param {HTMLElement} button
 * @returns {Promise<number>}
 */
function timeClick(button) {
  const start = performance.now();
  const root = /** @type {ShadowRoot} */ (button.getRootNode());
  button.click();
  // The tab changes once the position has been found.
  return new Promise((resolve, reject) => {
    new MutationObserver(() => {
      if (!button.isConnected) resolve((performance.now() - start) / 1000);
      else if (root.querySelector(".notice")) reject(new Error(root.querySelector(".notice")?.textContent));
    }).observe(root, { subtree: true, childList: true });
  });
}

const [verb = "", first = "", ...rest] = process.argv.slice(2);
/** @type {Record<string, (page: import("playwright-core").Page, url: string) => Promise<object>>} */
const verbs = {
  async map(page, url) {
    await page.goto(`${url}?tables=off&fen=${first}`);
    await page.locator(".facts").waitFor();
    await page.getByRole("tab", { name: "Map" }).click();
    await page.locator(".legend").waitFor();
    // Each later position may need deeper or other tables, which a first pass solves.
    await page.evaluate(
      timeMaps,
      rest.filter((_, i) => i % 2 === 0),
    );
    return {
      map_seconds: await page.evaluate(
        timeMaps,
        rest.filter((_, i) => i % 2 === 1),
      ),
    };
  },
  async star(page, url) {
    // Bishop against bishop starts both solvers, and is solved in a few milliseconds.
    await page.goto(`${url}?tables=off&variant=starchess&fen=K1,B10/K37,B4_w`);
    await page.locator(".facts").waitFor();
    for (const name of ["More", "Endings"]) await page.getByRole("tab", { name }).click();
    await page.getByRole("combobox", { name: "Ending" }).selectOption(first);
    await page.locator("progress").waitFor({ state: "detached" });
    return { seconds: await page.getByRole("button", { name: "Longest win" }).evaluate(timeClick) };
  },
};
const run = verbs[verb];
if (!run) {
  console.error(usage);
  process.exit(2);
}
const [server, browser] = await Promise.all([serve(), launch()]);
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(600_000);
  console.log(JSON.stringify(await run(page, server.url)));
} finally {
  await browser.close();
  server.stop();
}
