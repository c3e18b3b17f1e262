// Chess(SP), winning without repeating and banned promotions, on Saavedra's study as Haworth and Rusz judge it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { accessible, eventually, open, phone } from "./site.js";

const saavedra = "8/8/1KP5/3r4/8/8/8/k7 w - - 0 1";
/** After 1. c7 Rd6+, and after 2. Kb5 Rd5+. */
const [second, third] = ["8/2P5/1K1r4/8/8/8/8/k7 w - - 1 2", "8/2P5/8/1K1r4/8/8/8/k7 w - - 3 3"];
const board = await open(null, `?fen=${second}`);
const { page, element } = board;

test("a marked position is drawn, with its mirror image and all that must pass through it", async (t) => {
  await board.says(/^White mates in/);
  const verdict = await board.verdict();
  await board.tab("What if");
  await board.button("Count this position as drawn").click();
  await board.says("Draw. This position counts as drawn.");
  assert.equal(await board.text(".change"), `In chess: ${verdict}.`);
  await eventually(() => board.text(".marked li"), /Kb6 Pc7 \/ Ka1 Rd6 White to move · on the board/);
  await accessible(page);

  await board.load("8/5P2/4r1K1/8/8/8/8/7k w - - 0 1");
  await board.says("Draw. This position counts as drawn.");
  await board.load("K7/8/8/8/8/1k1R4/2p5/8 b - - 0 1");
  await board.says(/^Black mates in/);
  await board.load(saavedra);
  await board.says("Draw");
  assert.match(await board.row("c7"), /^c7 mates in \d+ in chess$/);

  const other = await open(t, new URL(await board.copy("link")).search, { ...phone, colorScheme: "dark" });
  await other.says("Draw");
  await other.tab("Map");
  await other.element.locator(".legend").waitFor();
  assert.equal(await other.cell("b6").getAttribute("aria-label"), "b6, white king, from here: Draw");
  await accessible(other.page);

  await board.load(third);
  await board.button("Play the best line").click();
  await eventually(() => board.text(".notice"), /^This line: White mates in \d+, by the quickest mate that avoids/);
  await board.load(saavedra);
  await board.button("1 position counts as drawn: turn off").click();
  await board.says(/^White mates in/);
  assert.equal(new URL(page.url()).searchParams.get("drawn"), null);
});

test("a link whose drawn position is unreadable says so", async (t) => {
  const own = await open(t, `?fen=${saavedra}&drawn=8/8/8`);
  await own.says(/^White mates in/);
  assert.match(await own.text(".notice"), /count as drawn is left out/);
});

test("3. Kb6 is marked as going round in a circle, and 3. Kb4 is not", async () => {
  await board.load(second);
  await board.tab("What if");
  await element.getByLabel("Mark the moves that go round in a circle").check();
  await board.tab("Moves");
  for (const san of ["Kb5", "Rd5+"]) await board.move(san).click();
  await board.at(third);
  await eventually(() => board.row("Kb6"), /goes round in a circle/);
  assert.doesNotMatch(await board.row("Kb4"), /circle/);
  await board.cell("b5").click();
  assert.equal(await board.cell("b6").getAttribute("aria-label"), "b6, move here: wins, goes round in a circle");
  await board.button("Circles marked: turn off").click();
  await eventually(() => board.text(".flag"), "");
});

test("without White's promotion to a rook the study is a draw, and Black's bans do not matter", async () => {
  await board.load(saavedra);
  await board.tab("What if");
  await board.button("Forbid Black to promote to a rook").click();
  await eventually(() => new URL(page.url()).searchParams.get("variant"), "chess-bnor");
  await board.says(/^White mates in/);
  await board.button("Forbid White to promote to a rook").click();
  await board.says("Draw");
  assert.match(await board.text(".change"), /^In chess: White mates in \d+\.$/);
  await board.load("8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1");
  assert.equal(await board.move("c8=R").count(), 0);
  await board.button("Promotions forbidden: turn off").click();
  await eventually(async () => (await board.groups()).Winning?.[0], "c8=R");
});
