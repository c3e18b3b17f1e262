import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, open, rookMate } from "./site.js";

const board = await open(null, `?fen=${rookMate}`);
const { page, element } = board;

async function edit(fen) {
  await board.load(fen);
  await board.tab("Set up");
}

test("spare pieces are dragged or stamped on, and men dragged or erased off", async () => {
  await edit(rookMate);
  await board.button("Kings only").click();
  await board.says("Draw");
  await board.drag(board.button("white queen"), "h2");
  await board.at("8/8/8/3k4/8/8/7Q/4K3 w - - 0 1");
  await board.drag("d5", "a8");
  await board.at("k7/8/8/8/8/8/7Q/4K3 w - - 0 1");
  await board.drag("h2", page.getByRole("heading"));
  await board.at("k7/8/8/8/8/8/8/4K3 w - - 0 1");

  await board.button("black rook").click();
  await board.cell("c6").click();
  await board.says(/^Black mates in/);
  await board.button("Eraser").click();
  await board.cell("a8").click();
  await board.says("Illegal position. Black has no king.");
  await board.button("black king").press("Enter");
  await board.cell("h8").press("Enter");
  await board.at("7k/8/2r5/8/8/8/8/4K3 w - - 0 1");
  await board.button("black king").click();
  await board.cell("c6").press("Delete");
  await board.at("7k/8/8/8/8/8/8/4K3 w - - 0 1");
});

test("the editor mirrors, shifts, swaps colours and sets the clock", async () => {
  await edit(rookMate);
  for (const [name, fen] of [
    ["Mirror left–right", "8/8/8/4k3/8/8/8/3K3R w - - 0 1"],
    ["Shift up", "8/8/4k3/8/8/8/3K3R/8 w - - 0 1"],
    ["Shift left", "8/8/3k4/8/8/8/2K3R1/8 w - - 0 1"],
    ["Swap colours", "8/2k3r1/8/8/8/3K4/8/8 b - - 0 1"],
    ["Mirror top–bottom", "8/8/3K4/8/8/8/2k3r1/8 b - - 0 1"],
    ["White to move", "8/8/3K4/8/8/8/2k3r1/8 w - - 0 1"],
    ["Shift down", "8/8/8/3K4/8/8/8/2k3r1 w - - 0 1"],
  ]) {
    await board.button(name).click();
    await board.at(fen);
  }
  await board.button("Shift down").click();
  await eventually(() => board.text(".notice"), "That would push a man off the board.");
  await element.getByLabel("Clock").fill("95");
  await page.keyboard.press("Enter");
  await board.says(/^Black mates in \d+, but the 50-move rule makes it a draw$/);
  assert.equal(await board.copy("FEN"), "8/8/8/3K4/8/8/8/2k3r1 w - - 95 1");
});

test("the editor offers castling and en passant where the men allow them", async () => {
  await edit("8/8/8/8/8/2k5/8/4K2R w - - 0 1");
  assert.equal(await element.getByRole("checkbox").count(), 1);
  await element.getByLabel("White may castle short").click();
  await board.at("8/8/8/8/8/2k5/8/4K2R w K - 0 1");
  await board.drag("h1", "h2");
  await board.at("8/8/8/8/8/2k5/7R/4K3 w - - 0 1");

  await edit("8/8/8/1pP5/8/8/k7/3K4 w - - 0 1");
  await element.getByLabel("En passant").selectOption("b6");
  await board.at("8/8/8/1pP5/8/8/k7/3K4 w - b6 0 1");
  await element.getByLabel("En passant").selectOption("none");
  await board.at("8/8/8/1pP5/8/8/k7/3K4 w - - 0 1");
});

test("the picker opens an ending's longest win and a random position", async () => {
  const pick = async (ending, button) => {
    await board.tab("Endings");
    await element.getByRole("combobox", { name: "Ending" }).selectOption(ending);
    await board.button(button).click();
  };
  await pick("KQvKR", "Longest win");
  await board.says("White mates in 35");
  await pick("KRvKN", "Random position");
  await eventually(() => board.text(".facts"), /KRvKN/);
  await pick("KBvK", "Longest win");
  await eventually(() => board.text(".notice"), "Neither side can ever win KBvK.");
  assert.equal(await element.getByRole("option").count(), 145);
  await board.button("Réti's study").click();
  await board.at("7K/8/k1P5/7p/8/8/8/8 w - - 0 1");
  await board.says("Draw");
});

test("DTM and DTZ show by default, and each further metric is explained and can be added", async () => {
  await board.load("8/8/8/5P2/4K3/8/8/k7 w - - 0 1");
  assert.equal(await board.row("f6"), "f6 DTM 8 moves DTZ 1 ply");
  await board.tab("Metrics");
  const box = (label) => element.getByRole("checkbox", { name: new RegExp(`^${label} The .{30,}\\.$`) });
  await box("DTC").check();
  await box("DTZ50").check();
  await box("DTR").check();
  await box("DTZ").uncheck();
  await element.getByLabel("Move rule of DTZk").fill("20");
  await page.keyboard.press("Enter");
  await box("DTZ20").waitFor();
  await board.tab("Moves");
  await eventually(() => board.row("f6"), /^f6 DTM 8 moves DTC 3 moves DTZ20 1 move DTR \d+ moves$/);

  await board.tab("Metrics");
  for (const label of ["DTZ", "DTC", "DTZ20", "DTR"]) await box(label).click();
});

test("any two strategies play each other", async () => {
  const duel = async (attack, defence) => {
    await board.load("k7/8/2K5/8/8/8/6P1/7R w - - 0 1");
    await board.tab("Strategies");
    await element.getByRole("combobox", { name: "Attacker" }).selectOption(attack);
    await element.getByRole("textbox", { name: "Defender" }).fill(defence);
    await board.button("Play them out").click();
  };
  await duel("SM-", "SZ+");
  await eventually(() => board.text(".notice"), "This line: White mates in 2.");
  await duel("SZ-", "s z° m+");
  await eventually(() => board.text(".notation"), /^1\. g[34] .*#$/);
  await board.button("Pause").click();
  await duel("SZ-", "SX");
  await eventually(() => board.text(".notice"), /^Invalid strategy "SX"/);
});

test("the page warns where the quickest mate loses the win to the 50-move rule", async () => {
  // Mate takes three plies at the least, and the clock has two left; a pawn move resets it.
  await board.load("k7/8/2K5/8/8/8/6P1/7R w - - 98 90");
  assert.match(await board.text(".warning"), /^The quickest mate, by Kb6 or Kc7, loses the win .* Play g\d or g\d/);
  assert.deepEqual((await board.groups()).Winning.sort(), ["g3", "g4"]);
  await board.button("Play the best line").click();
  await eventually(() => board.text(".notation"), /^90\. g[34] .*#$/);
});

test("a real paste opens at once; a game keeps its notes and opens where it can be solved", async () => {
  const game = `[White "<b>A</b>"]\r\n[FEN "3r3k/8/8/8/8/8/1r6/KR1R4 w - - 0 1"]\r\n\r\n1. Rxd8+ {<i>only</i>} Kg7 2. Rxb2 *`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), `\ufeff${game}`);
  await element.getByRole("textbox", { name: /^Paste/ }).press("ControlOrMeta+v");
  await board.at("3R3k/8/8/8/8/8/1r6/KR6 b - - 0 1");
  assert.equal(await board.text(".notation"), "1. Rxd8+ Kg7 2. Rxb2");
  await board.move("Kh7").click();
  await eventually(() => board.text(".variation"), "1... Kh7");
  assert.match(
    await board.copy("PGN"),
    /\[White "<b>A<\/b>"\].*1\. Rxd8\+ \{ ?<i>only<\/i> ?\} 1\.\.\. Kg7 \(1\.\.\. Kh7\)/s,
  );
});
