// Faults that users have reported against other tablebase sites, boards and readers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, embed, eventually, open, phone, queenMate, rookMate } from "./site.js";

const board = await open(null, `?fen=${rookMate}`);
const moveCount = async () => Object.values(await board.groups()).flat().length;
const cursed = "but the 50-move rule makes it a draw";

test("a double step that can be taken en passant only draws", async () => {
  await board.load("8/8/8/8/p6k/8/1P6/2K5 w - - 0 1");
  assert.equal(await board.verdict(), "White mates in 22");
  const { Winning, Drawing } = await board.groups();
  assert.equal(Winning[0], "Kb1");
  assert.ok(Drawing.includes("b4"));
});

test("two pawns can take en passant", async () => {
  // Both captures lead to four men, so the win shows long before the five-man ending has been solved.
  await board.paste("8/8/8/8/1pPp4/8/k7/3K4 b - c3 0 1");
  await eventually(board.verdict, /^Black mates in 12/);
  assert.equal(await moveCount(), 9);
  await eventually(() => board.row("bxc3"), /^bxc3 DTM 13 moves/);
  assert.match(await board.row("dxc3"), /^dxc3 DTM 12 moves/);
  await board.drag("d4", "c3");
  await board.at("8/8/8/8/1p6/2p5/k7/3K4 w - - 0 2");
});

test("an en passant square does not survive a change of sides", async () => {
  await board.paste("8/8/8/1pP5/8/8/k7/3K4 b - b6 0 1");
  await board.at("8/8/8/1pP5/8/8/k7/3K4 b - - 0 1");
  await board.says("Draw");
  assert.equal(await moveCount(), 6);
  assert.deepEqual((await board.groups()).Drawing, ["b4"]);

  await board.load("8/8/8/1pP5/8/8/k7/3K4 w - b6 0 1");
  await board.tab("Set up");
  await board.button("Black to move").click();
  await board.at("8/8/8/1pP5/8/8/k7/3K4 b - - 0 1");
});

test("castling is offered, valued and played", async () => {
  await board.load("8/8/8/8/8/2k5/8/4K2R w K - 0 1");
  assert.match(await board.verdict(), /^White mates in \d+$/);
  assert.equal(await moveCount(), 14);
  assert.match(await board.row("O-O"), /^O-O DTM \d+ moves DTZ \d+ plies$/);
  await board.drag("e1", "g1");
  await board.at("8/8/8/8/8/2k5/8/5RK1 b - - 1 1");
});

test("castling flags that the board contradicts are dropped", async () => {
  await board.paste("8/8/8/8/8/2k5/8/3K3R w KQkq - 0 1");
  await board.at("8/8/8/8/8/2k5/8/3K3R w - - 0 1");
  await board.says("White mates in 11");
  assert.equal(await moveCount(), 13);
  assert.match(await board.text(".facts"), /DTZ 21 plies/);
});

test("the clock spoils a win", async () => {
  await board.load("8/8/8/3k4/8/8/8/R3K3 w - - 73 100");
  assert.equal(await board.verdict(), "White mates in 14");
  const groups = await board.groups();
  assert.deepEqual(groups.Winning.sort(), ["Ke2", "Ra5+"]);
  assert.equal(groups["Drawn by the 50-move rule"].length, 13);
  await board.load("8/8/8/3k4/8/8/8/R3K3 w - - 74 100");
  assert.equal(await board.verdict(), `White mates in 14, ${cursed}`);
});

test("the board plays on from clock 100, and keeps the clock", async () => {
  await board.load("8/8/8/3k4/8/8/8/R3K3 w - - 104 130");
  assert.match(await board.verdict(), /a draw can be claimed/);
  assert.equal(await moveCount(), 15);
  assert.match(await board.copy("link"), /_104_130$/);
  await board.drag("a1", "a5");
  await board.at("8/8/8/R2k4/8/8/8/4K3 b - - 105 130");
});

test("DTZ is exact to the ply", async () => {
  await board.load("8/8/3k4/8/8/8/8/2B1KB2 w - - 69 80");
  assert.equal(await board.verdict(), "White mates in 16");
  assert.match(await board.text(".facts"), /DTZ 31 plies/);
  await board.load("8/8/3k4/8/8/8/8/2B1KB2 w - - 70 80");
  assert.equal(await board.verdict(), `White mates in 16, ${cursed}`);
});

test("the 100 added in a cursed ending is not shown as a distance", async () => {
  await board.load("8/4KP1k/8/7b/8/8/1b6/8 w - - 0 1");
  assert.match(await board.verdict(), new RegExp(`^Black mates in \\d+, ${cursed}$`));
  assert.deepEqual((await board.groups())["Saved by the 50-move rule"], ["f8=N+"]);
  assert.doesNotMatch(await board.text(".verdict, .moves"), /\b1\d\d plies/);
});

test("the headline counts moves to mate, and every number names its unit", async () => {
  await board.load("8/8/8/5P2/4K3/8/8/k7 w - - 0 1");
  assert.equal(await board.verdict(), "White mates in 8");
  assert.match(await board.text(".facts"), /DTZ 1 ply$/);
  assert.match(await board.text("li .distance"), /^(DTM \d+ moves DTZ \d+ pl(y|ies) ?)+$/);
});

test("the best line of a mate in 2 has three plies", async () => {
  await board.load("k7/8/2K5/8/8/8/6P1/7R w - - 0 1");
  assert.equal(await board.verdict(), "White mates in 2");
  await board.button("Play the best line").click();
  await board.says("Checkmate: White wins");
  assert.match(await board.text(".notation"), /^1\. K(b6|c7) K\w\d 2\. R\w\d#$/);
});

test("a mate outside the tables is still a win", async () => {
  await board.load("6k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1");
  assert.equal(await board.verdict(), "White mates in 1");
  const { Winning, Unknown } = await board.groups();
  assert.deepEqual([Winning, Unknown.length], [["Rb8#"], 19]);
});

test("minor piece against minor piece is no dead draw", async () => {
  await board.load("kn6/8/BK6/8/8/8/8/8 w - - 0 1");
  assert.equal(await board.verdict(), "White mates in 1");
  assert.deepEqual((await board.groups()).Winning, ["Bb7#"]);
  await board.load("8/8/8/3k4/8/8/8/1N2K1N1 w - - 0 1");
  assert.doesNotMatch(await board.text(".moves"), /insufficient/);
  await board.load("8/8/8/2k5/8/8/8/K5N1 w - - 0 1");
  assert.match(await board.text(".moves"), /insufficient material/);
});

test("play goes on after a stalemate is taken back", async () => {
  await board.load(queenMate);
  await board.drag("g1", "g6");
  await board.says("Draw by stalemate");
  await board.button("Step back").click();
  await board.at(queenMate);
  await board.drag("g1", "g7");
  await board.says("Checkmate: White wins");
  assert.equal(await board.copy("FEN"), "7k/6Q1/5K2/8/8/8/8/8 b - - 1 1");
});

test("touching kings are named as a fault, with no value", async () => {
  for (const turn of ["w", "b"]) {
    await board.load(`8/8/8/3kK3/8/8/8/7R ${turn} - - 0 1`);
    assert.match(await board.verdict(), /^Illegal position\. .*kings/);
    assert.equal(await board.element.locator(".fault").count(), 2);
    assert.doesNotMatch(await board.text(".facts"), /DTZ/);
  }
});

test("an illegal position loads into the editor to be mended; unreadable text leaves the board alone", async () => {
  const illegal = "8/8/8/2k5/8/8/8/P3K3 w - - 0 1";
  await board.load(illegal);
  assert.match(await board.verdict(), /^Illegal position\. A pawn .*a1/);
  assert.equal(
    await board.element.locator(".fault").getAttribute("transform"),
    await board.cell("a1").getAttribute("transform"),
  );

  await board.paste("8/8/8/2k5/8/8/P3X3");
  await eventually(() => board.text(".reply"), /^Invalid board/);
  assert.equal(await board.fen(), illegal);
  assert.equal(await board.element.locator("textarea").inputValue(), "8/8/8/2k5/8/8/P3X3");

  await board.drag("a1", "a2");
  await board.says("Draw");
});

test("an EPD keeps its clock", async () => {
  await board.paste('8/8/3k4/8/8/8/8/R3K3 b - - hmvc 80; fmvn 95; id "drill 4";');
  await board.at("8/8/3k4/8/8/8/8/R3K3 b - - 80 95");
  await board.says(`White mates in 14, ${cursed}`);
  assert.match(await board.text(".facts"), /DTZ 28 plies/);
  await board.paste("8/8/3k4/8/8/8/8/R3K3 b - -");
  await board.says("White mates in 14");
});

test("a link gives its position without being fetched", async () => {
  const fen = "8/8/8/3k4/8/8/2P5/3K4 b - - 0 1";
  const requests = [];
  board.page.on("request", (request) => requests.push(request.url()));
  for (const link of [
    `https://lichess.org/analysis/standard/${fen.replaceAll(" ", "_")}?color=black#0`,
    `https://lichess.org/analysis/${fen.replaceAll(" ", "_")}`,
    ...["_", "+", "%20"].map((space) => `https://example.org/?fen=${fen.replaceAll(" ", space)}`),
  ]) {
    await board.element.evaluate((element, fen) => element.setAttribute("fen", fen), rookMate);
    await board.at(rookMate);
    await board.paste(link);
    await board.at(fen);
  }
  await board.says("Draw");
  assert.deepEqual(
    requests.filter((url) => url.startsWith("https:")),
    [],
  );
});

test("an indented FEN tag without SetUp is read, and Black's first move numbered as Black's", async () => {
  await board.paste('    [FEN "7k/8/6K1/8/8/8/8/R7 b - - 0 57"]\n\n    {to move} 57... Kg8 58. Ra8# 1-0');
  await board.at("7k/8/6K1/8/8/8/8/R7 b - - 0 57");
  assert.equal(await board.text(".notation"), "57... Kg8 58. Ra8#");
  await board.button("Go to the end").click();
  await board.says("Checkmate: White wins");
  const pgn = await board.copy("PGN");
  for (const part of ['[SetUp "1"]', '[FEN "7k/8/6K1/8/8/8/8/R7 b - - 0 57"]', "57... Kg8 58. Ra8# 1-0"]) {
    assert.ok(pgn.includes(part), part);
  }
});

test("a promotion is read without =, but never guessed", async () => {
  const tag = '[FEN "8/k1P5/2K5/8/8/8/8/8 w - - 0 1"]\n\n';
  await board.paste(`${tag}1. c8R Ka6 2. Ra8# 1-0`);
  await eventually(() => board.text(".notation"), "1. c8=R Ka6 2. Ra8#");
  await board.paste(`${tag}1. c8 *`);
  await eventually(() => board.text(".reply"), /c8=Q.*c8=R/);
});

test("a click lands on its square after the page has shifted", async (t) => {
  const own = await embed(t, '<maximin-board fen="8/8/8/8/4K3/8/k7/7R w"></maximin-board>');
  await own.says(/^White mates/);
  await own.cell("h1").click();
  await own.page.evaluate(() => {
    document.body.insertBefore(document.createElement("div"), document.body.firstChild).style.height = "90px";
    document.body.style.paddingBottom = "900px";
    scrollTo(0, 37);
  });
  const { x, y } = await own.cell("e4").boundingBox();
  await own.page.mouse.click(x + 2, y + 2);
  assert.equal(await own.element.locator('[aria-pressed="true"]').getAttribute("data-cell"), "e4");
});

test("two taps play a move once", async (t) => {
  const own = await open(t, `?fen=${queenMate}`, phone);
  await own.says("White mates in 1");
  await own.cell("g1").tap();
  await own.page.waitForTimeout(400);
  assert.equal(await own.cell("g1").getAttribute("aria-pressed"), "true");
  await own.cell("g7").tap();
  await own.says("Checkmate: White wins");
  assert.equal(await own.text(".notation"), "1. Qg7#");
});

test("keys act only on the widget that has the focus", async (t) => {
  const widget = `<maximin-board fen="${queenMate}"></maximin-board>`;
  const { page } = await embed(t, `${widget}<input>${widget}`);
  const [first, second] = [0, 1].map((n) => new Board(page, page.locator("maximin-board").nth(n)));
  const outline = (own) =>
    own.element.locator(".explorer").evaluate((element) => getComputedStyle(element).outlineStyle);
  await first.says("White mates in 1");
  await second.says("White mates in 1");

  await page.keyboard.press("Tab");
  assert.deepEqual([await outline(first), await outline(second)], ["solid", "none"]);
  await page.locator("input").pressSequentially("fp");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Tab");
  assert.deepEqual([await outline(first), await outline(second)], ["none", "solid"]);
  await page.keyboard.press("ArrowRight");
  await second.says("Checkmate: White wins");
  assert.equal(await second.text(".notation"), "1. Qg7#");
  assert.equal(await first.fen(), queenMate);
  assert.equal(await page.locator("input").inputValue(), "fp");
});

test("a screen reader can read the position, and hears each move and verdict once", async () => {
  await board.load("8/8/8/3k4/8/8/8/R3K3 w - - 73 100");
  const tree = await board.element.ariaSnapshot();
  for (const text of ["black king on d5, white rook on a1, white king on e1", "White to move", "White mates in 14"]) {
    assert.ok(tree.includes(text), `${text} in ${tree}`);
  }
  assert.match(tree, /button "Step back" \[disabled\]/);
  assert.doesNotMatch(tree, /- button(:|$| \[)/m, "every button has a name");

  await board.element.evaluate(({ shadowRoot }) => {
    globalThis.heard = [];
    for (const region of shadowRoot.querySelectorAll('[role="status"], [role="alert"], [aria-live]')) {
      const listen = () => heard.push(region.textContent);
      new MutationObserver(listen).observe(region, { subtree: true, childList: true, characterData: true });
    }
  });
  // On a busy machine an answer may take long enough for the wait to be announced.
  const heard = async () =>
    (await board.page.evaluate(() => heard.splice(0))).filter((text) => !text.endsWith("…")).sort();
  await board.move("Ra5+").press("Enter");
  await board.says("White mates in 13");
  assert.deepEqual(await heard(), ["White mates in 13", "White plays Ra5+"]);
  await board.page.keyboard.press("ArrowLeft");
  await board.says("White mates in 14");
  assert.deepEqual(await heard(), ["Took back Ra5+", "White mates in 14"]);
});
