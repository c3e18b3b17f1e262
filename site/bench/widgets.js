// Times a page of 50 boards in a new Chromium, and prints a JSON object.
import { launch } from "../build/chromium.js";
import { serve } from "../build/server.js";

const usage = `Usage: node site/bench/widgets.js diagram|lazy|eager [TABLES]

  Each board has a position of its own, from five endings of up to four men. TABLES is a folder of prebuilt tables;
  without one, all is solved. "painted" is the seconds from the page's start to the first frame with the boards, and
  "seconds" is to the first board's verdict, or with eager to all fifty. "cpu" is the main thread's time until then.`;

/** @type {Record<string, [attributes: string, verdicts: number]>} */
const kinds = { diagram: ['mode="diagram"', 0], lazy: ["", 1], eager: ['loading="eager"', 50] };
const [kind = "", tables] = process.argv.slice(2);
const [attributes, verdicts] = kinds[kind] ?? [];
if (verdicts === undefined) {
  console.error(usage);
  process.exit(2);
}

const tops = ["k7", "3k4", "5k2", "6k1", "2k5"].flatMap((rank) => [`8/${rank}/8/8`, `8/8/${rank}/8`]);
const bottoms = ["R3K3", "1Q2K3", "1NB1K3", "rQ2K3", "1R2K2n"];
const boards = tops.flatMap((top) =>
  bottoms.map((rank) => `<maximin-board ${attributes} fen="${top}/8/8/8/${rank} b"></maximin-board>`),
);

/**
 * Runs in the page, before its script.
 * @param {number} verdicts
 */
async function watch(verdicts) {
  const answered = new Promise((resolve) => {
    if (verdicts === 0) resolve(0);
    const first = verdicts === 1;
    /** @type {(event: Event) => void} */
    const count = ({ target }) => {
      if ((!first || target === document.querySelector("maximin-board")) && --verdicts === 0) resolve(0);
    };
    addEventListener("verdict", count, true);
  });
  await customElements.whenDefined("maximin-board");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const painted = performance.now() / 1000;
  await answered;
  Object.assign(globalThis, { times: { painted, seconds: performance.now() / 1000 } });
}

const [server, browser] = await Promise.all([serve(tables), launch()]);
try {
  const page = await browser.newPage();
  const body = `<!doctype html><script type="module" src="maximin.js"></script>${boards.join("")}`;
  await page.route("**/post", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.addInitScript(watch, verdicts);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(`${server.url}post`);
  const times = await page.waitForFunction("globalThis.times", undefined, { polling: 100, timeout: 600_000 });
  const { metrics } = await session.send("Performance.getMetrics");
  const cpu = metrics.find(({ name }) => name === "TaskDuration")?.value;
  console.log(JSON.stringify({ ...(await times.jsonValue()), cpu }));
} finally {
  await browser.close();
  server.stop();
}
