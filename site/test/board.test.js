import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, open, phone, queenMate, rookMate } from "./site.js";

const board = await open(null, `?fen=${rookMate}`);
const { page } = board;
const afterRa5 = "8/8/8/R2k4/8/8/8/4K3 b - - 1 1";
const promotion = "8/k1P5/2K5/8/8/8/8/8 w - - 0 1";
const count = (selector) => board.element.locator(selector).count();

/** The cells that a kind of highlight covers. */
const highlighted = (kind) =>
  board.element
    .locator("maximin-diagram")
    .evaluate(
      ({ shadowRoot }, kind) =>
        [...shadowRoot.querySelectorAll(`.overlay .${kind}`)].map(
          (mark) => shadowRoot.querySelector(`.cell[transform="${mark.getAttribute("transform")}"]`).dataset.cell,
        ),
      kind,
    );

test("dragging plays a legal move, shown with its check, and drops an illegal one", async () => {
  await board.load(rookMate);
  await board.drag("a1", "b2");
  await board.drag("a1", "a5");
  await board.at(afterRa5);
  assert.deepEqual(await highlighted("last"), ["a1", "a5"]);
  assert.deepEqual(await highlighted("check"), ["d5"]);
  assert.equal(await board.text(".notation"), "1. Ra5+");
});

test("destinations are coloured by result", async () => {
  await board.load(queenMate);
  await board.cell("g1").click();
  assert.deepEqual((await highlighted("destination.draw")).sort(), ["g6", "g8"]);
  assert.equal(await count(".destination.win"), 19);
  assert.equal(await board.cell("g6").getAttribute("aria-label"), "g6, move here: draws");
  await board.cell("g1").click();
  assert.equal(await count(".destination"), 0);
});

test("hovering a move draws its arrow, and clicking plays it", async () => {
  await board.load(rookMate);
  await board.move("Ra5+").hover();
  assert.equal(await board.element.locator(".arrow.win").getAttribute("transform"), "translate(0.5 7.5) rotate(-90)");
  await page.mouse.move(0, 0);
  assert.equal(await count(".arrow"), 0);
  await board.move("Ra5+").click();
  await board.at(afterRa5);
});

test("a flipped board has a1 at the top right, and plays the same", async () => {
  await board.load(rookMate);
  const corner = await board.centre("h8");
  await board.button("Flip the board").click();
  assert.deepEqual(await board.centre("a1"), corner);
  await board.drag("a1", "a5");
  await board.at(afterRa5);
  await page.keyboard.press("f");
  assert.deepEqual(await board.centre("h8"), corner);
});

test("the keyboard moves a cursor and plays", async () => {
  await board.load(rookMate);
  await board.cell("b1").focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "Enter", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", " "]) {
    await page.keyboard.press(key);
  }
  await board.at(afterRa5);
});

test("a promotion asks for the piece, with each one's result, and can be called off", async () => {
  await board.load(promotion);
  await board.drag("c7", "c8");
  await board.button("queen: draws").waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await count("dialog"), 0);
  await board.drag("c7", "c8");
  await board.button("rook: wins").click();
  await board.at("2R5/k7/2K5/8/8/8/8/8 b - - 0 1");
});

test("stepping back and playing another move makes a branch", async () => {
  await board.load(rookMate);
  await board.move("Ra5+").click();
  await board.move("Kd4").click();
  await board.button("Go to the start").click();
  await board.at(rookMate);
  await board.move("Ke2").click();
  await eventually(() => board.text(".notation"), "1. Ra5+ 1. Ke2 1... Kd4");
  assert.equal(await board.text(".variation"), "1. Ke2");
  assert.match(await board.copy("PGN"), /1\. Ra5\+ \(1\. Ke2\) 1\.\.\. Kd4 \*/);
  await board.button("1. Ra5+").click();
  await board.at(afterRa5);
  await page.keyboard.press("End");
  await board.at("8/8/8/R7/3k4/8/8/4K3 w - - 2 2");
});

test("the address follows the board, and Back takes a move back", async (t) => {
  const own = await open(t, `?tables=off&variant=chess&fen=${rookMate.replaceAll(" ", "_")}`);
  await own.says("White mates in 14");
  await own.move("Ra5+").click();
  await own.move("Kd4").click();
  await own.move("Kd2").click();
  await own.at("8/8/8/R7/3k4/8/3K4/8 b - - 3 2");
  assert.equal(new URL(own.page.url()).search, "?tables=off&fen=8/8/8/R7/3k4/8/3K4/8_b_-_-_3_2");
  assert.equal(await own.copy("link"), own.page.url());

  await own.button("Step back").click();
  await own.at("8/8/8/R7/3k4/8/8/4K3 w - - 2 2");
  await own.page.goBack();
  await own.at(afterRa5);
  await own.page.goBack();
  await own.at(rookMate);
  await own.page.goForward();
  await own.at(afterRa5);
  await own.page.reload();
  await own.says("White mates in 13");
  await own.page.goBack();
  await own.at(rookMate);
});

test("a link that cannot be read says why, as text", async (t) => {
  const own = await open(t, "?fen=8/8/8/8/8/8/8/<img src=x>");
  await own.says(/^No verdict\. Invalid/);
  assert.equal(await own.element.locator("img").count(), 0);
  await own.page.goto(new URL("?variant=<b>go</b>", own.page.url()).href);
  await own.says('No verdict. Unknown variant "<b>go</b>": choose chess or starchess.');
});

test("a phone shows the board and the verdict at once, in the system's theme or the chosen one", async (t) => {
  const own = await open(t, `?fen=${promotion}`, { ...phone, colorScheme: "dark" });
  await own.says("White mates in 2");
  const status = await own.element.getByRole("status").boundingBox();
  assert.ok(status.y + status.height < phone.viewport.height);
  assert.equal(await own.page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);

  await own.cell("c7").tap();
  await own.cell("c8").tap();
  await own.button("rook: wins").tap();
  await own.says("White mates in 1");

  const background = () => own.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  assert.equal(await background(), "rgb(20, 24, 26)");
  await own.page.getByRole("button", { name: "Dark theme", pressed: true }).tap();
  await own.page.reload();
  await eventually(background, "rgb(248, 246, 241)");
});

test("a finger drags a man without scrolling the page", async (t) => {
  const own = await open(t, `?fen=${rookMate}`, phone);
  await own.says("White mates in 14");
  const session = await own.page.context().newCDPSession(own.page);
  const touch = async (type, ...cells) => {
    const points = await Promise.all(cells.map((cell) => own.centre(cell)));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  };
  await touch("touchStart", "a1");
  for (const cell of ["a2", "a4", "a5"]) await touch("touchMove", cell);
  await touch("touchEnd");
  await own.at(afterRa5);
  assert.equal(await own.page.evaluate(() => scrollY), 0);
});
