// Each part of the site once in Firefox, which Puppeteer drives by WebDriver BiDi. FIREFOX names another binary.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { binary, tables } from "../../../worker/test/tables.js";

const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
after(() => browser.close());
const server = spawn(binary, ["serve", "--addr", "127.0.0.1:0", "--tables", tables]);
after(() => server.kill());
const [site] = await once(createInterface(server.stdout), "line");

/** Opens a tab with storage of its own, which fails the test on any uncaught error. */
async function open(t, url) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);

  /** Waits for an element, in any shadow root, whose text has these words. */
  const find = (selector, words = "") =>
    page.waitForFunction(
      (selector, words) => {
        const within = (root) =>
          [...root.querySelectorAll("*")].flatMap((e) => [e, ...(e.shadowRoot ? within(e.shadowRoot) : [])]);
        const text = (e) => `${e.ariaLabel} ${e.textContent}`.replace(/\s+/g, " ");
        return within(document).find((e) => e.matches(selector) && text(e).includes(words));
      },
      { polling: 200, timeout: 90_000 },
      selector,
      words,
    );
  const press = async (selector, words) => (await find(selector, words)).click();
  return {
    page,
    find,
    press,
    says: (words) => find("[role=status]", words),
    async play(...cells) {
      for (const cell of cells) await press(`[data-cell="${cell}"]`);
    },
  };
}

const queenRook = "8/8/8/8/2r5/8/2k5/K6Q_w";

test("five men are solved on the device, and a move is played", async (t) => {
  const user = await open(t, `${site}?fen=3k4/4r3/3K4/3B4/8/8/8/5R2_w&tables=off`);
  await user.says("White mates in");
  await user.find(".origin", "Solved on this device");
  await user.play("f1", "f8");
  await user.find('[data-cell="f8"]', "white rook");
  await user.find(".moves li", "Re8");
});

test("an answer comes from the files, also after a reload", async (t) => {
  const user = await open(t, `${site}?fen=${queenRook}`);
  await user.says("White mates in 35");
  await user.find(".origin", "over the network");
  await user.page.reload();
  await user.says("White mates in 35");
});

test("Starchess is solved and taught", async (t) => {
  const user = await open(t, `${site}?page=starchess`);
  await user.find(".hint", "From 19 it moves to 17, 18, 20, 21.");
  await (await user.find("maximin-board")).scrollIntoView();
  await user.says("White mates in 12");
});

test("a study is judged", async (t) => {
  const user = await open(t, `${site}?page=studies`);
  await user.press("button", "G. Barbier");
  await user.says("White to win: 1 converging dual, 4 time-wasters.");
});

test("a lesson steps on, and judges a move of one's own", async (t) => {
  const user = await open(t, `${site}?page=learn`);
  await user.press("a", "Rook pawn");
  await user.find('.movable[data-cell="e6"]');
  await user.play("e6", "f5");
  await user.says("That throws away the draw");
});

test("the widget works in a page of another origin", async (t) => {
  const html = `<!doctype html><script type="module" src="${site}maximin.js"></script>
    <maximin-board fen="${queenRook}"></maximin-board>
    <maximin-board fen="8/8/8/3k4/8/8/8/R3K3 w" tables="off" loading="eager"></maximin-board>`;
  const blog = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(blog.listen(0, "127.0.0.1"), "listening");
  t.after(() => blog.close());
  const user = await open(t, `http://localhost:${blog.address().port}/`);
  await user.says("White mates in 35");
  await user.find(".origin", "over the network");
  await user.says("White mates in 14");
  await user.find(".origin", "Solved on this device");
});
