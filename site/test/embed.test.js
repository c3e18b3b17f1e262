// The Embed button, the frame, and each kind of host.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startWorker } from "../../worker/local/workerd.js";
import { serve } from "../build/server.js";
import { framed, play, post, scriptFrom } from "./blog.js";
import { tables } from "./host.js";
import { accessible, eventually, open, queenMate, rookMate, server } from "./site.js";
import { serveSite } from "./static.js";
import { learn } from "./teach.js";

const shows = (board, words) => board.element.getByText(words).first().waitFor();

/** Presses Embed, and gives both snippets of a subject. */
async function snippets(user, subject) {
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
  await accessible(user.page);
  await user.page.keyboard.press("Escape");
  await user.page.locator("maximin-embed").waitFor({ state: "detached" });
  return both;
}

/** Pastes both into a post, and gives the two boards. */
async function pasted(t, both) {
  const allow = `; frame-src ${new URL(server.url).origin}; style-src-attr 'unsafe-inline'`;
  const { page, board } = await post(t, both.join("\n"), { allow });
  return [board, framed(page)];
}

test("a position and a line are embedded as they are on show", async (t) => {
  const user = await open(t, "?variant=starchess&fen=K14,L18,P20/K21_w");
  await user.says("White mates in 16");
  await user.button("Flip the board").click();
  for (const board of await pasted(t, await snippets(user))) {
    await board.says("White mates in 16");
    assert.equal(await board.element.getAttribute("orientation"), "black");
  }

  await user.paste(`[White "\\"></maximin-board><b>&amp;"]\n[FEN "${queenMate}"]\n\n1. Qg7# {"</script>} *`);
  await user.at(queenMate);
  for (const board of await pasted(t, await snippets(user, "The whole line"))) {
    await board.says("White mates in 1");
    assert.equal(await board.text(".notation"), "1. Qg7#");
    assert.equal(await board.element.evaluate((one) => one.pgn), (await user.copy("PGN")).trim());
  }
});

test("an exercise and a lesson of the course are embedded", async (t) => {
  const user = await learn(t, `practice=${rookMate}&side=black`);
  for (const board of await pasted(t, await snippets(user))) await shows(board, /as Black/);
  await user.go("lesson=queen-mate");
  const both = await snippets(user);
  assert.match(both[0], /<maximin-board mode="lesson" lesson="queen-mate"><\/maximin-board>$/);
  for (const board of await pasted(t, both)) await board.button("Next").waitFor();
});

test("a coach writes a rook ending on the board, and a reader of her blog solves it", async (t) => {
  const words = `Cut the king off. "<b>Then</b>" & mate: ½ ♖`;
  const user = await learn(t, "teach");
  await user.link("Write a lesson").click();
  await user.paste("7k/8/5K2/8/8/8/8/R7 w - - 0 1");
  await eventually(() => user.element.getByRole("status").first().textContent(), "White mates in 2");
  await user.button("Start the chapter here").click();
  await user.field("Comment at the start").fill(words);
  await user.field("Exercise").selectOption("mate");
  for (const board of await pasted(t, await snippets(user))) {
    await shows(board, words);
    await play(board, "f6", "g6");
    await shows(board, "The reply is");
    await play(board, "a1", "a8");
    await shows(board, "Solved");
  }
});

test("the frame passes axe, works in a sandbox, which has no storage, and names a damaged link", async (t) => {
  const address = `${server.url}embed.html?fen=${queenMate}`;
  const alone = await open(t, `${address}&theme=dark`, { url: "" });
  await alone.says("White mates in 1");
  await accessible(alone.page);
  const frames = `<iframe sandbox="allow-scripts" src="${address}"></iframe><iframe src="${address}#pgn=cut"></iframe>`;
  const { page } = await post(t, frames, { allow: null, serviceWorkers: "allow" });
  await framed(page).says("White mates in 1");
  assert.match(await page.locator("iframe").last().contentFrame().getByRole("alert").textContent(), /damaged/);
});

for (const [name, start, origin] of [
  ["a static host", () => serveSite(tables), /^(?!.*solved)./i],
  ["maximin serve", () => serve(tables), /^(?!.*solved)./i],
  ["the edge worker, with an empty bucket", startWorker, /solved on this device/i],
]) {
  test(`both forms work from ${name}`, async (t) => {
    const { url: site, stop } = await start();
    t.after(stop);
    const markup = `${scriptFrom(site)}<maximin-board fen="${rookMate}"></maximin-board>
      <iframe width="800" height="600" src="${site}embed.html?fen=${rookMate}"></iframe>`;
    const { page, board } = await post(t, markup, { site, allow: `; frame-src ${site}` });
    for (const one of [board, framed(page)]) {
      await one.says("White mates in 14");
      assert.match(await one.text(".origin"), origin);
    }
  });
}
