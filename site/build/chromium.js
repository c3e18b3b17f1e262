// Finds and starts the Chromium that tests and benchmarks drive. Run as a script, it prints the path.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @returns {string} */
function find() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = process.env.CHROMIUM
    ? [process.env.CHROMIUM]
    : [
        ...["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((dir) => join(dir, name))),
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      ];
  const path = candidates.find((candidate) => existsSync(candidate));
  if (path) return path;
  console.error(
    "The browser tests need Chromium or Chrome. Install it (on Debian: sudo apt-get install chromium), or set CHROMIUM to its path.",
  );
  process.exit(1);
}

/**
 * @param {string[]} args More command-line switches.
 * @returns {Promise<import("playwright-core").Browser>}
 */
export const launch = (args = []) =>
  chromium.launch({ executablePath: find(), args: ["--disable-gpu", "--disable-quic", ...args] });

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(find());
