// Un-moves, the null move and the result map.
import assert from "node:assert/strict";
import { test } from "node:test";
import { accessible, eventually, open } from "./site.js";

const board = await open(null);
const { page, element } = board;
const rows = (group) =>
  element
    .getByRole("group", { name: group, exact: true })
    .locator("li")
    .allInnerTexts()
    .then((texts) => texts.map((text) => text.replace(/\s+/g, " ").trim()));

async function unmoves(fen) {
  await board.load(fen);
  await board.tab("Un-moves");
  await element.locator('.unmoves[aria-busy="false"] li').first().waitFor();
}

test("un-moves come with the earlier position's value, and marks", async () => {
  await unmoves("R6k/8/6K1/8/8/8/8/8 b - - 0 1");
  assert.ok((await rows("Moves")).includes("Ra8# from a1 best White mates in 1"));
  assert.deepEqual(await rows("Promotions"), ["a8=R# from a7 best White mates in 1"]);
  assert.ok((await rows("Captures")).includes("Rxa8# from a1, taking a queen only White mates in 1"));
  await accessible(page);
});

test("a man is dragged backwards, with a choice of what he took, and the game leads on from there", async () => {
  await unmoves("R6k/8/6K1/8/8/8/8/8 b - - 0 1");
  await board.drag("a8", "a7");
  await element.getByRole("dialog").press("Escape");
  await board.drag("a8", "a7");
  await accessible(page);
  await element
    .getByRole("dialog")
    .getByRole("button", { name: /^a8=R#/ })
    .click();
  await board.at("7k/P7/6K1/8/8/8/8/8 w - - 0 1");
  await element.getByRole("button", { name: /^Kxh8 from g8, taking a knight/ }).click();
  await board.at("6kN/P7/6K1/8/8/8/8/8 b - - 0 1");
  assert.equal(await board.text(".notation"), "1... Kxh8 2. a8=R#");
});

test("taking back the move that was played keeps the game", async () => {
  await board.load("8/8/8/3k4/8/8/8/R3K3 w - - 7 30");
  await board.move("Ra5+").click();
  await board.tab("Un-moves");
  await element.getByRole("button", { name: /^Ra5\+ from a1 best/ }).click();
  await board.at("8/8/8/3k4/8/8/8/R3K3 w - - 7 30");
});

test("a pasted game that is given another past keeps its tags, and the comments on all that follows", async () => {
  const start = '[White "Réti"]\n[FEN "8/8/8/3k4/8/8/8/R3K3 w - - 0 1"]\n\n';
  await board.paste(`${start}1. Ra4 {the fence} Kc5 $2 ({or} 1... Ke5 {central}) 2. Kd2 {closer} *`);
  await board.at("8/8/8/3k4/8/8/8/R3K3 w - - 0 1");
  await board.tab("Moves");
  await board.move("Ra4").click();
  await board.tab("Un-moves");
  await element.locator('.unmoves[aria-busy="false"] li').first().waitFor();
  await element.getByRole("button", { name: /^Ra4 from a2/ }).click();
  await board.at("8/8/8/3k4/8/8/R7/4K3 w - - 0 1");
  const pgn = (await board.copy("PGN")).replace(/\s+/g, " ");
  assert.match(pgn, /\[White "Réti"\]/);
  assert.match(pgn, /1\. Ra4 \{the fence\} 1\.\.\. Kc5 \$2 \( ?\{or\} 1\.\.\. Ke5 \{central\}\) 2\. Kd2 \{closer\}/);
});

test("an un-capture that is still being solved holds up no other un-move", async (t) => {
  const own = await open(t, "?fen=1k6/1r6/2K5/Q7/8/8/8/8_b");
  await own.says(/^White mates/);
  await own.tab("Un-moves");
  await own.element
    .locator(".job")
    .getByText(/^Valuing.*KQvKQR/s)
    .waitFor();
  await own.element.locator(".job").getByRole("button", { name: "Cancel" }).click();
  const values = (name) => own.element.getByRole("group", { name, exact: true }).locator(".before").allInnerTexts();
  assert.ok((await values("Moves")).every((text) => /mates|Draw/.test(text)));
  assert.ok((await values("Captures")).includes("–"));
});

test("the deepest ancestor leads back by best play", async () => {
  const fen = "8/8/8/8/8/1K6/2R5/k7 w - - 0 1";
  await unmoves(fen);
  await board.button("Deepest ancestor").click();
  await eventually(() => board.text(".notice"), /^The deepest ancestor/);
  const plies = Number(/(\d+) plies/.exec(await board.text(".notice"))[1]);
  assert.ok(plies > 20);
  await board.says(`White mates in ${1 + (plies >> 1)}`);
  await board.button("Go to the end").click();
  await eventually(async () => (await board.fen()).split(" ", 2), fen.split(" ", 2));
});

test("a null move shows the other side to move, and a second returns to the game", async () => {
  await board.load("4k3/8/8/4K3/4P3/8/8/8 b - - 0 1");
  await board.move("Ke7").click();
  await board.says("Draw");
  await board.button("Pass: the other side to move").click();
  await board.says(/^White mates in/);
  await page.keyboard.press("n");
  await board.says("Draw");
  assert.equal(await board.text(".notation"), "1... Ke7");
  await board.load("8/8/8/R2k4/8/8/8/4K3 b - - 0 1");
  await page.keyboard.press("n");
  await eventually(() => board.text(".notice"), "Black is in check, and cannot pass.");
});

const cells = async (tone) => (await board.text(`.legend .${tone} .hint`)).split(" ").sort().join(" ");

test("the result map shows the key squares, and follows the pawn", async () => {
  await board.load("4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
  await board.tab("Map");
  await eventually(() => cells("win"), "d6 e6 f6");
  assert.match(await board.cell("d6").getAttribute("aria-label"), /^d6, from here: White mates in \d+$/);
  await accessible(page);
  await board.drag("e4", "c4");
  await eventually(() => cells("win"), /b6 .*c6 .*d6/);
});

test("the result map shows the square of the pawn, and stays with its man through a move", async () => {
  await board.load("8/8/8/P7/8/8/8/k6K w - - 0 1");
  await board.tab("Map");
  await board.cell("a1").click();
  // White is to move, so the king must reach the square of a6 in one step.
  await eventually(() => cells("draw"), "a6 a7 a8 b5 b7 b8 c5 c6 c7 c8 d5 d6 d7 d8");
  await board.tab("Moves");
  await board.move("a6").click();
  await board.move("Kb2").click();
  await board.at("8/8/P7/8/8/8/1k6/7K w - - 1 2");
  await eventually(() => board.cell("b8").getAttribute("aria-label"), "b8, from here: Draw");
  assert.match(await board.cell("d8").getAttribute("aria-label"), /White mates/);
  await board.button("Map of the black king: turn off").click();
  await eventually(() => board.cell("b8").getAttribute("aria-label"), "b8");
});
