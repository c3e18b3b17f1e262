// Times the check of Saavedra's study in Chromium with no prebuilt tables, and prints a JSON object.
import { launch } from "../build/chromium.js";
import { serve } from "../build/server.js";

/**
 * Runs in the page. It picks the example and waits for the verdicts.
 * @param {HTMLElement} button
 * @returns {Promise<number>}
 */
function timeInPage(button) {
  const root = /** @type {ShadowRoot} */ (button.getRootNode());
  const start = performance.now();
  return new Promise((resolve, reject) => {
    new MutationObserver(() => {
      const problem = root.querySelector('[role="alert"]')?.textContent;
      if (problem) reject(new Error(problem));
      if (root.querySelector(".converging-dual")) resolve((performance.now() - start) / 1000);
    }).observe(root, { childList: true, subtree: true });
    button.click();
  });
}

const [server, browser] = await Promise.all([serve(), launch()]);
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${server.url}?page=studies&tables=off`);
  console.log(JSON.stringify({ seconds: await page.getByRole("button", { name: /Saavedra/ }).evaluate(timeInPage) }));
} finally {
  await browser.close();
  server.stop();
}
