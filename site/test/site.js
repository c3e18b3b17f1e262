// What the browser tests share: the built site, one Chromium, and the actions of a user.
import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { launch } from "../build/chromium.js";
import { serveSite } from "./static.js";

export const [server, browser] = await Promise.all([serveSite(), launch()]);
after(async () => {
  await browser.close();
  server.stop();
});

export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
export const philidor = "3k4/4r3/3K4/3B4/8/8/8/5R2 w - - 0 1";
export const rookMate = "8/8/8/3k4/8/8/8/R3K3 w - - 0 1";
export const queenMate = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1";

/** Only a hang should reach this, however busy the machine is. */
const patience = 120_000;

/** Waits until `read` gives the expected value, or a text that matches it. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + patience; ; await sleep(25)) {
    const actual = await read();
    try {
      return expected instanceof RegExp ? assert.match(actual, expected) : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Fails on any violation that axe-core finds in the page as it is. */
export async function accessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    [],
  );
}

/** One <maximin-board>, as a user works it. */
export class Board {
  constructor(page, element = page.locator("maximin-board")) {
    this.page = page;
    this.element = element;
  }

  cell = (name) => this.element.locator(`[data-cell="${name}"]`);
  button = (name) => this.element.getByRole("button", { name, exact: true });
  move = (san) => this.element.locator(".moves li button").filter({ has: this.page.getByText(san, { exact: true }) });
  fen = () => this.element.evaluate((board) => board.fen);
  verdict = () => this.element.getByRole("status").textContent();
  text = async (selector) =>
    (await this.element.locator(selector).allTextContents()).join(" ").replace(/\s+/g, " ").trim();
  at = (fen) => eventually(this.fen, fen);
  solved = () => this.element.locator(":not(.job) > progress").waitFor({ state: "detached" });

  async tab(name) {
    const under = ["Endings", "Metrics", "Strategies", "Offline"].includes(name) ? ["More"] : [];
    for (const one of [...under, name]) await this.element.getByRole("tab", { name: one, exact: true }).click();
  }

  /** Waits for a verdict and the rest of its answer. */
  async says(verdict) {
    await eventually(this.verdict, verdict);
    await this.solved();
  }

  async paste(text) {
    await this.element.getByRole("textbox", { name: /^Paste/ }).fill(text);
    await this.button("Open").click();
  }

  /** Pastes a FEN and waits for its whole answer. */
  async load(fen) {
    await this.paste(fen);
    await eventually(() => this.element.locator("textarea").inputValue(), "");
    await this.at(fen);
    await this.solved();
  }

  /** The moves of each group, by its heading. */
  groups = () =>
    this.element
      .locator(".moves")
      .evaluate((list) =>
        Object.fromEntries(
          [...list.children].map((group) => [
            group.ariaLabel,
            [...group.querySelectorAll("li b.san")].map((san) => san.textContent),
          ]),
        ),
      );

  async row(san) {
    return (await this.move(san).textContent()).replace(/\s+/g, " ").trim();
  }

  async centre(target) {
    const box = await (typeof target === "string" ? this.cell(target) : target).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.centre(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centre(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  async copy(what) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.button(`Copy ${what}`).click();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await eventually(read, /./);
    return read();
  }
}

/**
 * Opens a tab, which closes when the test does (or the file, for null) and fails it on any uncaught error or
 * breach of the page's security policy. `prepare` runs before the page loads.
 */
export async function open(t, query = "", { prepare, using = browser, url = server.url, ...options } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await using.newContext({ permissions, serviceWorkers: "block", ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(patience);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  (t ? t.after.bind(t) : after)(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await prepare?.(page);
  await page.goto(url + query);
  return new Board(page);
}

/** Opens a page of someone else's that embeds the widget, under the policy that the docs state. */
export function embed(t, body) {
  const headers = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const html = `<!doctype html><script type="module" src="../maximin.js"></script>${body}`;
  const prepare = (page) =>
    page.route("**/blog/post", (route) => route.fulfill({ body: html, contentType: "text/html", headers }));
  return open(t, "blog/post", { prepare });
}

const readStore = (page, store, method) =>
  page.evaluate(
    async ([store, method]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const db = await done(indexedDB.open("maximin"));
      const objects = db.transaction(store).objectStore(store);
      const [keys, values] = await Promise.all([done(objects.getAllKeys()), done(objects.getAll())]);
      db.close();
      return method === "keys" ? keys : keys.map(([name], i) => ({ name, bytes: [...values[i]] }));
    },
    [store, method],
  );

/** The keys in one store of the site's database. */
export const stored = (page, store) => readStore(page, store, "keys");

/** The blocks that the site keeps, each with its file's name. */
export const keptBlocks = (page) => readStore(page, "blocks", "blocks");
