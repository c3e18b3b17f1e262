// Starchess and fairy men on the explorer's board. The positions and depths are those of Haworth and Rusz.
import assert from "node:assert/strict";
import { test } from "node:test";
import { accessible, Board, embed, eventually, open, phone, rookMate } from "./site.js";

const limping = "K14,L18,P20/K21 w";
const board = await open(null, "?variant=starchess&fen=K5,Q15/K7,B2_w");
const { page, element } = board;
const query = (name) => new URL(page.url()).searchParams.get(name);

test("a link opens a star of 37 numbered cells, whose moves are written as in the paper", async () => {
  await board.says("White mates in 18");
  const numbers = await element.locator(".board text").allTextContents();
  assert.deepEqual(
    numbers.map(Number),
    Array.from({ length: 37 }, (_, i) => i + 1),
  );
  const [[left], [right], [, top], [, bottom], [x]] = await Promise.all(
    ["1", "37", "21", "17", "19"].map((cell) => board.centre(cell)),
  );
  assert.ok(Math.abs((left + right) / 2 - x) < 1 && top < bottom);
  await accessible(page);

  await board.button("Play the best line").click();
  await eventually(() => board.text(".notice"), "This line: White mates in 18.");
  assert.match(await board.text(".notation"), /^1\. [KQ]\d+\+? [KB]\d+.* 18\. [KQ]\d+#$/);
  await board.button("Go to the end").click();
  await board.says("Checkmate: White wins");
  assert.match(await board.copy("PGN"), /\[Variant "Starchess"\]/i);
  assert.equal(query("variant"), "starchess");
});

test("the keyboard reaches every hexagon, and right undoes left", async () => {
  await board.load(limping);
  const focused = () => element.locator("[data-cell]:focus").getAttribute("data-cell");
  await board.cell("1").focus();
  const across = [];
  for (const key of [...Array(8).fill("ArrowRight"), ...Array(8).fill("ArrowLeft")]) {
    await page.keyboard.press(key);
    across.push(await focused());
  }
  assert.equal(across[7], "37");
  assert.deepEqual(across.slice(8), [...across.slice(0, 7).reverse(), "1"]);
  assert.equal(await board.cell("18").getAttribute("aria-label"), "18, white limping pawn");
  await board.cell("18").press("Enter");
  await page.keyboard.press("ArrowUp");
  assert.match(await board.cell("19").getAttribute("aria-label"), /^19, move here: /);
  await page.keyboard.press("Enter");
  await board.at("K14,P19,P20/K21 b");
});

test("the editor cures a limp, shifts the men and changes the board", async () => {
  await board.load(limping);
  await board.says("White mates in 16");
  await board.tab("Set up");
  await element.getByLabel("The pawn on 18 limps").click();
  await board.says("White mates in 14");
  await board.button("Shift down").click();
  await board.at("K13,P17,P19/K20 w");
  await board.button("Chess").click();
  await board.cell("b6").waitFor();
  await eventually(() => query("variant"), null);
  await page.goBack();
  await board.at("K13,P17,P19/K20 w");
  await board.cell("37").waitFor();
});

test("the catalogue gives a Starchess ending's longest win", async () => {
  await board.load(limping);
  await board.tab("Endings");
  await element.getByRole("combobox", { name: "Ending" }).selectOption("KQvK");
  await board.button("Longest win").click();
  await eventually(board.fen, /^K\d+,Q\d+\/K\d+ w$/);
  await board.says(/^White mates in/);
});

test("two taps promote on a phone's star", async (t) => {
  const own = await open(t, "?variant=starchess&fen=K19,P9/K37_w", { ...phone, colorScheme: "dark" });
  await own.says(/^White mates in/);
  await own.cell("9").tap();
  await own.cell("10").tap();
  await accessible(own.page);
  await own.element.getByRole("button", { name: /^bishop: / }).tap();
  await own.at("K19,B10/K37 b");
  assert.equal(await own.text(".notation"), "1. P10=B+");
});

test("input case 23: a click just inside a hexagon's corner selects it after the page has shifted", async (t) => {
  const own = await embed(t, `<maximin-board variant="starchess" fen="${limping}"></maximin-board>`);
  await own.says("White mates in 16");
  await own.page.evaluate(() => {
    document.body.prepend(Object.assign(document.createElement("img"), { width: 900, height: 90, alt: "" }));
    document.body.style.height = "3000px";
    scrollTo(0, 37);
  });
  const { x, y, width, height } = await own.cell("14").boundingBox();
  const selected = () => own.cell("14").getAttribute("aria-pressed");
  // This is inside the cell's box, and in its neighbour.
  await own.page.mouse.click(x + width - 3, y + height - 3);
  assert.equal(await selected(), "false");
  await own.page.mouse.click(x + 0.75 * width - 2, y + 3);
  assert.equal(await selected(), "true");
});

test("a fairy man is added by name or by Betza notation, and travels in the link", async (t) => {
  await board.load(rookMate);
  await board.tab("Set up");
  await element.getByText("Fairy men").click();
  await board.button("amazon G").click();
  await board.drag(board.button("white amazon"), "a1");
  await board.at("8/8/8/3k4/8/8/8/G3K3 w - - 0 1");
  await board.says(/^White mates in [2-4]$/);

  const field = element.getByLabel("Betza notation");
  await field.fill("fmW");
  await field.press("Enter");
  await eventually(() => board.text(".problem"), /moves in some directions only \(f\) are not supported/);
  assert.equal(await field.inputValue(), "fmW");
  await accessible(page);
  await field.fill(" dw ");
  await field.press("Enter");
  await board.button("white WD").click();
  await board.cell("a1").click();
  await board.at("8/8/8/3k4/8/8/8/U3K3 w - - 0 1");
  await board.says(/^White mates in/);
  assert.equal(query("variant"), "chess-amazon-wd");

  const other = await open(t, new URL(await board.copy("link")).search);
  await other.says(await board.verdict());
  assert.equal(await other.cell("a1").getAttribute("aria-label"), "a1, white WD");
  await board.button("WD U").click();
  await board.says("Draw");
  assert.equal(query("variant"), "chess-amazon");
});

test("boards of two games share a page, and a chess board fetches nothing of the other", async (t) => {
  const own = await embed(t, `<maximin-board fen="${rookMate}"></maximin-board>`);
  await own.says("White mates in 14");
  const fetched = () =>
    own.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  assert.doesNotMatch(await fetched(), /variants-|extras-|tools-/);
  await own.page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", '<maximin-board variant=" Starchess "></maximin-board>'),
  );
  await new Board(own.page, own.element.last()).says("White mates in 16");

  const results = await own.page.evaluate(async (fen) => {
    const { Tablebase } = await import("../maximin.js");
    const { dtm, moves } = await (await Tablebase.open({ variant: "starchess" })).probe(fen);
    return [dtm, moves[0].uci, await Tablebase.open({ variant: "shogi" }).catch(String)];
  }, limping);
  assert.match(results.join(), /^31,\d+-\d+,Error: Unknown variant "shogi"/);
});
