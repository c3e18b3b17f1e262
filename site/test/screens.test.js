// The site's header and its screens.
import assert from "node:assert/strict";
import { test } from "node:test";
import { accessible, eventually, open, rookMate } from "./site.js";

test("the header leads to each screen and back, and keeps the choice of tables", async (t) => {
  const board = await open(t, `?tables=off&fen=${rookMate}`);
  const { page } = board;
  await board.says("White mates in 14");
  await accessible(page);
  for (const name of ["Learn", "Studies", "Endings", "Starchess"]) {
    await page.getByRole("navigation", { name: "Site" }).getByRole("link", { name }).click();
    await page.locator("maximin-screen:defined").waitFor();
    await eventually(() => page.locator("header [aria-current]").textContent(), name);
    assert.equal(new URL(page.url()).searchParams.get("tables"), "off");
  }
  await page.getByRole("link", { name: "Explore", exact: true }).first().click();
  await board.says(/^White mates/);
});

test("a link to a page that does not exist says so, above the explorer", async (t) => {
  const board = await open(t, `?page=constructor&fen=${rookMate}`);
  await board.says("White mates in 14");
  assert.match(await board.page.locator("#problem").textContent(), /"constructor", which this site does not have/);
});
