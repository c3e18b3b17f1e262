// The Embed button, the frame, and each kind of host.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startWorker } from "../../worker/local/workerd.js";
import { serve } from "../build/server.js";
import { framed, pasted, post, scriptFrom, shows, snippets } from "./blog.js";
import { tables } from "./host.js";
import { accessible, open, queenMate, rookMate, server } from "./site.js";
import { serveSite } from "./static.js";
import { learn } from "./teach.js";

test("a position and a line are embedded as they are on show", async (t) => {
  const user = await open(t, "?variant=starchess&fen=K14,L18,P20/K21_w&drawn=K14,L18,P20/K21_w");
  await user.says(/counts as drawn/);
  await user.button("Flip the board").click();
  for (const board of await pasted(t, await snippets(user))) {
    await board.says(/counts as drawn/);
    assert.equal(await board.element.getAttribute("orientation"), "black");
  }

  await user.paste(`[White "\\"></maximin-board><b>&amp;"]\n[FEN "${queenMate}"]\n\n1. Qg7# {"</script>} *`);
  await user.at(queenMate);
  const pgn = (await user.copy("PGN")).trim();
  for (const board of await pasted(t, await snippets(user, "The whole line"))) {
    await board.says("White mates in 1");
    assert.equal(await board.text(".notation"), "1. Qg7#");
    assert.equal(await board.element.evaluate((one) => one.pgn), pgn);
  }
});

test("an exercise and a lesson of the course are embedded", async (t) => {
  const user = await learn(t, `practice=${rookMate}&side=black`);
  for (const board of await pasted(t, await snippets(user))) await shows(board, /as Black/);
  await user.go("lesson=queen-mate");
  await user.button("Embed").click();
  await user.page.getByRole("dialog").waitFor();
  await accessible(user.page);
  await user.page.getByRole("button", { name: "Close" }).click();
  const both = await snippets(user);
  assert.match(both[0], /<maximin-board mode="lesson" lesson="queen-mate"><\/maximin-board>$/);
  for (const board of await pasted(t, both)) await board.button("Next").waitFor();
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
