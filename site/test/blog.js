// Someone else's site, on an origin of its own and under the policy that the docs state.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after } from "node:test";
import { Board, open, server } from "./site.js";

export const docs = await readFile(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const policy = /^Content-Security-Policy: (.*?)\n```/ms.exec(docs)[1].replace(/\s+/g, " ");

const pages = new Map();
const blog = createServer((request, response) => {
  const [headers, body] = pages.get(request.url) ?? [];
  response.writeHead(body ? 200 : 404, headers).end(body);
});
await once(blog.listen(0, "127.0.0.1"), "listening");
after(() => blog.close().closeAllConnections());

/** Another name for this machine makes it another site, whose frames get storage of their own. */
const origin = `http://localhost:${blog.address().port}`;

/** Puts a file on the blog, and gives its path. */
export function publish(type, body, headers = {}) {
  const path = `/${pages.size}`;
  pages.set(path, [{ "Content-Type": `${type}; charset=utf-8`, ...headers }, body]);
  return path;
}

export const scriptFrom = (site = server.url) => `<script type="module" src="${site}maximin.js"></script>`;

/** Opens a post with this markup, and gives its boards. `allow` is added to the policy, and null lifts that. */
export async function post(t, body, { site = server.url, allow = "", ...options } = {}) {
  const rules = policy.replaceAll("https://example.org", new URL(site).origin) + allow;
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <title>A post</title><main><h1>A post</h1>${body}</main>`;
  const path = publish("text/html", html, allow === null ? {} : { "Content-Security-Policy": rules });
  const { page } = await open(t, path, { url: origin, reducedMotion: "reduce", ...options });
  const boards = (await page.locator("maximin-board").all()).map((element) => new Board(page, element));
  return { page, boards, board: boards[0] };
}

/** The board in a page's frame. */
export const framed = (page, n = 0) =>
  new Board(page, page.locator("iframe").nth(n).contentFrame().locator("maximin-board"));

/** Plays a move by two clicks, once the board takes it. */
export async function play(board, from, to) {
  await board.element.locator(`.movable[data-cell="${from}"]`).click();
  await board.cell(to).click();
}

export const shows = (board, words) => board.element.getByText(words).first().waitFor();

/** Presses Embed, and gives both snippets of a subject. */
export async function snippets(user, subject) {
  await user.button("Embed").click();
  const dialog = user.page.getByRole("dialog");
  const press = (name) => dialog.getByRole("button", { name }).click();
  const copy = async (kind) => {
    await press(kind);
    await dialog.getByRole("button", { name: kind, pressed: true }).waitFor();
    await press("Copy code");
    await dialog.getByText("is copied").waitFor();
    return user.page.evaluate(() => navigator.clipboard.readText());
  };
  if (subject) await press(subject);
  const both = [await copy("Script"), await copy("Iframe")];
  await dialog.getByText("This points at localhost").waitFor();
  await user.page.keyboard.press("Escape");
  await user.page.locator("maximin-embed").waitFor({ state: "detached" });
  return both;
}

/** Pastes both into a post, and gives the two boards. */
export async function pasted(t, both) {
  const allow = `; frame-src ${new URL(server.url).origin}; style-src-attr 'unsafe-inline'`;
  const { page, board } = await post(t, both.join("\n"), { allow });
  return [board, framed(page)];
}
