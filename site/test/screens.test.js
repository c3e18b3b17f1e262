// The site's header and its screens.
import assert from "node:assert/strict";
import { test } from "node:test";
import { accessible, eventually, open, phone, rookMate } from "./site.js";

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

const game = `[White "A"]
[Black "B"]
[FEN "8/4k3/4P3/4K3/8/8/8/8 b - - 0 60"]

60... Kd8 { [%clk 0:00:09] } 61. Kd5 { [%clk 0:00:08] } 61... Ke7 1/2-1/2

`;

/** Pastes by the keys, as a user does. */
async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator("textarea").press("ControlOrMeta+V");
}

test("a game goes from the explorer to its review, and a long paste stays out of the box", async (t) => {
  const board = await open(t, `?fen=${rookMate}`, phone);
  const { page } = board;
  await board.says("White mates in 14");
  await paste(page, game.repeat(1000));
  await page.getByText("The text holds more games").waitFor();
  await page.getByRole("link", { name: "Review the game" }).tap();
  await page.getByText("2 moves changed the result").waitFor();
  await page.getByRole("link", { name: "Another game" }).tap();
  await paste(page, `${game.repeat(1000)}`.replace("Kd8", "Kd7"));
  assert.match(await page.getByRole("alert").textContent(), /Kd7/);
  assert.equal(await page.locator("textarea").inputValue(), "");

  await page.getByRole("link", { name: "Studies" }).tap();
  await page.getByRole("button", { name: /Saavedra/ }).waitFor();
  await paste(page, `[Event "?"]\n${game}`.repeat(10_001));
  assert.match(await page.getByRole("alert").textContent(), /more than 10000 games/);
});

test("many drawn positions travel in the fragment, and are listed a few at a time", async (t) => {
  const cells = [0, 1, 2, 3, 4, 5, 6, 7].map((file) => `${file || ""}R${7 - file || ""}`);
  const drawn = [1, 2, 3, 4].flatMap((rank) =>
    cells.flatMap((cell) =>
      ["K7", "7K"].map((king) => `k7/8/${["8", "8", "8", "8"].with(rank - 1, cell).join("/")}/8/${king} b - - 0 1`),
    ),
  );
  const board = await open(t, `?fen=${rookMate}`);
  const { page } = board;
  await board.says("White mates in 14");
  await board.element.evaluate((element, drawn) => Object.assign(element, { drawn }).fen, drawn);
  await page.waitForURL(/#drawn=/);
  assert.equal(new URL(page.url()).searchParams.has("drawn"), false);
  await page.reload();
  await board.tab("What if");
  await board.button("Show more (54 left)").click();
  await eventually(() => board.element.locator(".marked .position").count(), 20);
  await board.button("64 positions count as drawn: turn off").click();
  await eventually(async () => new URL(page.url()).hash, "");
});
