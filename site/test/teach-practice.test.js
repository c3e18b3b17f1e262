// Practice, drills and game review.
import assert from "node:assert/strict";
import { test } from "node:test";
import { accessible, eventually, phone, queenMate, rookMate } from "./site.js";
import { learn } from "./teach.js";

const user = await learn(null, "practice");
const { page } = user;
const practise = (fen, more = "") => user.go(`practice=${fen.replaceAll(" ", "_")}${more}`);

test("an exercise goes on after stalemate (input case 14)", async () => {
  await accessible(page);
  await user.field("A FEN, a link or a game").fill(` ${queenMate} `);
  await user.button("Practise").click();
  await user.play("g1g6");
  await user.hears(/Mistake.*Qg6\?.*draw by stalemate/);
  await accessible(page);
  assert.equal(await user.copied("Copy FEN"), "7k/8/5KQ1/8/8/8/8/8 b - - 1 1");
  await user.button("Try another move").click();
  await user.hears("Your move.");
  await user.button("Copy FEN").click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), queenMate);
  await user.play("g1g7");
  await user.hears(/Solved.*Qg7#.*Checkmate/);
});

test("the opponent leaves a drawn exercise a way to go wrong (input case 15)", async () => {
  await practise("K7/8/8/8/3Q4/8/6kp/8 w");
  await user.shows("Hold the draw as Black for 15 moves");
  await user.hears(/The reply is 1\. .*Your move/);
  const { category, moves } = await page.locator("maximin-practice").evaluate((practice) => {
    return practice.engine.call("probe", { fen: practice.position });
  });
  const losing = moves.filter((move) => move.category === "win").length;
  assert.equal(category, "draw");
  assert.ok(2 * losing >= moves.length, `${losing} of ${moves.length} moves lose`);
});

test("values stay hidden until asked for, and a hint comes in two steps", async () => {
  await practise("8/8/5K2/3p4/3P4/1k6/8/8 w");
  await user.hears("Your move.");
  await user.cell("f6").click();
  assert.equal(await user.cell("e5").getAttribute("aria-label"), "e5, move here");
  assert.doesNotMatch(await user.text(".stage"), /mates in|Ke6/);
  await user.button("Hint").click();
  await user.hears("Your move. Hint: move the king on f6.");
  await user.button("Show move").click();
  await user.hears("Your move. Hint: play Ke6.");
  await user.button("Values").click();
  await user.shows("White mates in 16");
  assert.equal(await user.cell("e5").getAttribute("aria-label"), "e5, move here: loses");
  await accessible(page);
});

test("a mistake has a refutation to step through", async () => {
  await practise("8/2P5/8/8/3r4/8/2K5/k7 w");
  await user.play("c7c8");
  await accessible(page);
  await user.button("queen").click();
  await user.hears(/Mistake.*throws away the win/);
  await user.button("Show why").click();
  await eventually(() => user.text(".notation"), "1. c8=Q? Rc4+ 2. Qxc4");
  await page.keyboard.press("ArrowRight");
  await eventually(user.men, /white queen on c4/);
  await user.button("Try another move").click();
  await user.play("c7c8");
  await user.button("rook").click();
  await user.hears(/Good.*c8=R.*Your move/);
});

test("a slower move and a circle are told apart, and can be taken back", async () => {
  await practise("4k3/R7/8/3K4/8/8/8/8 w");
  await user.play("d5c5");
  await user.hears(/Slower.*slower by \d+ moves?\..*Your move/);
  await user.button("Take back").click();
  await user.hears("Your move.");
  // Black has only a8 and b8, so two waiting moves bring back the start.
  await practise("k7/3Q4/8/8/8/8/8/7K w");
  await user.play("h1g1");
  await user.hears(/Kb8\. Your move/);
  await user.play("g1h1");
  await user.hears(/In a circle/);
});

test("an exercise ends at a plain conversion or after the stated moves, and can be played on", async () => {
  await practise("8/1P6/8/8/8/6k1/8/7K w");
  await user.play("b7b8");
  await user.button("queen").click();
  await user.hears(/Solved.*The rest is a plain win/);
  await user.button("Play on").click();
  await user.hears(/The reply is.*Your move/);
  await practise("8/4k3/4P3/4K3/8/8/8/8 b", "&moves=1");
  await user.play("e7e8");
  await user.hears(/Solved.*The only move that holds/);
  await user.button("Play the other side").click();
  await user.shows("Hold the draw as White for 15 moves");
});

test("what cannot be practised says why", async () => {
  for (const [fen, more, words] of [
    ["8/8/8/3kK3/8/8/8/7R w", "", /check|touch/],
    ["nonsense", "", /needs 8 ranks/],
    ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", "", /men/],
    ["7k/8/5KQ1/8/8/8/8/8 b", "", /ended by stalemate/],
    [rookMate, "&goal=draw", /the position is a win/],
    [rookMate, "&moves=many", /from 1 to 200 moves/],
  ]) {
    await practise(fen, more);
    await eventually(() => user.text(".job.failed p"), words);
  }
});

test("a game is reviewed from its first covered position, and a mistake is practised", async () => {
  await user.go("review");
  await user.field("The game, in PGN").fill("1. e4 e5 *");
  await user.button("Review").click();
  await user.shows("never comes down to a position");
  assert.equal(await user.field("The game, in PGN").inputValue(), "1. e4 e5 *");
  await accessible(page);
  await user.field("The game, in PGN").fill('[FEN "8/4k3/4P3/4K3/8/8/8/8 b - - 0 60"] 60... Kd8 61. Kd5 Ke7 *');
  await user.button("Review").click();
  await user.shows("2 moves changed the result");
  assert.equal(await user.text(".notation"), "60... Kd8? 61. Kd5? Ke7");
  await accessible(page);
  await user.link("Practise 61. Kd5?").click();
  await user.shows("Win as White");
  await user.play("e5d6");
  await user.hears(/Good/);
  await user.link("Back to the game").click();
  await user.shows("2 moves changed the result");
  await page.goBack();
  await user.shows("Win as White");
  await page.goBack();
  await page.reload();
  await user.shows("2 moves changed the result");
});

test("a drill draws fresh positions of the depth asked for", async () => {
  await user.go("drills");
  await user.field("Ending").selectOption("KRvK");
  await user.field("Moves to mate").fill("4");
  await accessible(page);
  await user.button("Start").click();
  await user.shows("Mate in 4");
  await user.hears("Your move.");
  const first = await user.men();
  await user.button("Values").click();
  await user.shows("White mates in 4");
  await user.button("Skip").press("Enter"); // the values are still moving it down the page
  await eventually(async () => (await user.men()) !== first, true);
  await user.go("drills=win&ending=KNvK");
  await user.shows("found no win");
});

test("Starchess is practised by touch and by keys on a dark phone", async (t) => {
  const user = await learn(t, "practice=K30,N19/K37_w&variant=starchess", { ...phone, colorScheme: "dark" });
  await user.hears("Your move.");
  await user.cell("19").tap();
  await user.cell("33").tap();
  await user.hears(/Mistake/);
  await accessible(user.page);
  await user.page.keyboard.press("u");
  await user.hears("Your move.");
  await user.cell("19").press("Enter");
  await user.cell("29").press("Enter");
  await user.hears(/Solved.*N29#/);
  await accessible(user.page);
  assert.ok(await user.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
