// Times a page of 50 boards in a new Chromium, and prints a JSON object of seconds since the page's start.
import { launch } from "../build/chromium.js";
import { serve } from "../build/server.js";

const usage = `Usage: node site/bench/widgets.js ATTRIBUTES [TABLES]

  Each board has the attributes, such as 'loading="eager"', and a position of its own from five endings.
  TABLES is a folder of prebuilt tables. Without one, all is solved.`;

const [attributes, tables] = process.argv.slice(2);
if (attributes === undefined) {
  console.error(usage);
  process.exit(2);
}

const ranks = ["R3K3", "1Q2K3", "1NB1K3", "rQ2K3", "1R2K2n"];
const kings = ["k7", "3k4", "5k2", "6k1", "2k5"].flatMap((rank) => [`8/${rank}/8/8`, `8/8/${rank}/8`]);
const boards = kings.flatMap((top) =>
  ranks.map((rank) => `<maximin-board ${attributes} fen="${top}/8/8/8/${rank} b">`),
);

/** Runs in the page, before its script. */
function watch() {
  const times = { painted: 0, first_verdict: 0, last_verdict: 0, verdicts: 0, longest_task: 0 };
  const now = () => performance.now() / 1000;
  Object.assign(globalThis, { times });
  void customElements
    .whenDefined("maximin-board")
    .then(() => requestAnimationFrame(() => setTimeout(() => Object.assign(times, { painted: now() }))));
  const count = () =>
    Object.assign(times, {
      first_verdict: times.first_verdict || now(),
      last_verdict: now(),
      verdicts: times.verdicts + 1,
    });
  addEventListener("verdict", count, true);
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) times.longest_task = Math.max(times.longest_task, duration / 1000);
  }).observe({ type: "longtask" });
}

const [server, browser] = await Promise.all([serve(tables), launch()]);
try {
  const page = await browser.newPage();
  const body = `<!doctype html><script type="module" src="maximin.js"></script>${boards.join("</maximin-board>")}`;
  await page.route("**/post", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.addInitScript(watch);
  await page.goto(`${server.url}post`);
  // It is over when nothing has happened for three seconds.
  const quiet = "times.painted && performance.now() / 1000 > Math.max(times.painted, times.last_verdict) + 3";
  await page.waitForFunction(quiet, undefined, { polling: 500, timeout: 600_000 });
  console.log(JSON.stringify(await page.evaluate("times")));
} finally {
  await browser.close();
  server.stop();
}
