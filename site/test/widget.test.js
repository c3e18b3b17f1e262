// <maximin-board> in a page of another origin.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { docs, play, post, publish, scriptFrom, shows } from "./blog.js";
import { accessible, eventually, philidor, phone, queenMate, rookMate, server } from "./site.js";

const script = scriptFrom();
const tag = (attributes) => `<maximin-board ${attributes}></maximin-board>`;
const limping = "K14,L18,P20/K21 w";
const lesson = `[StudyName "Mates"] [ChapterName "One"] [FEN "${queenMate}"] {<img src=x> Look.} 1. Qg7# *

[ChapterName "Two"] [FEN "${queenMate}"] {Your turn. [%exercise mate]} *`;

const picture = (board) => board.element.getByRole("img").getAttribute("aria-label");
const fetched = (page) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));

/** Records the events of every board from the start, as [name, detail]. */
const listen = (page) =>
  page.addInitScript(() => {
    globalThis.heard = [];
    for (const name of ["positionchange", "verdict", "exerciseend", "lessonload"]) {
      addEventListener(name, ({ detail }) => heard.push([name, { ...detail, node: null }]), true);
    }
  });
const last = (page, name) => page.evaluate((name) => heard.findLast((one) => one[0] === name)?.[1] ?? {}, name);

test("a diagram is painted by at most 24 KB, gzipped, and needs nothing more", async (t) => {
  const { page, board } = await post(t, script + tag(`mode=" Diagram" fen="${rookMate}" marks="Ga1a5, rd5 e1-e2"`));
  assert.equal(await picture(board), "black king on d5, white rook on a1, white king on e1.");
  assert.deepEqual(
    await board.element.locator(".arrow, .ring").evaluateAll((all) => all.map((one) => one.classList.value)),
    ["ring red", "arrow green", "arrow green"],
  );
  await page.waitForLoadState("networkidle");
  let bytes = 0;
  for (const url of await fetched(page)) {
    if (url.startsWith(server.url)) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  }
  assert.ok(bytes > 10_000 && bytes <= 24_000, `${bytes} bytes`);

  await board.element.evaluate(
    (one, fen) => Object.assign(one, { variant: "Starchess", fen, marks: "G20-19" }),
    limping,
  );
  await eventually(() => picture(board), /white limping pawn on 18, white pawn on 20, black king on 21/);
  assert.doesNotMatch((await fetched(page)).join(), /wasm|engine/);
});

test("every mode works, passes axe, and sends its events", async (t) => {
  const markup = [
    `fen="${queenMate}"`,
    `mode="practice" fen="${queenMate}" goal="Mate"`,
    `src="${publish("text/plain", lesson)}"`,
    `mode="diagram" variant="chess-amazon" fen="8/8/8/3k4/8/8/8/G3K3 w"`,
    `lesson="Queen-Mate" chapter="2"`,
  ].map((attributes) => tag(`loading="eager" ${attributes}`));
  const { page, boards } = await post(t, script + markup.join(""), { prepare: listen, ...phone });
  const [explore, practice, taught, diagram, course] = boards;
  const call = (board, method, ...values) =>
    board.element.evaluate((one, [name, all]) => one[name](...all), [method, values]);

  await explore.says("White mates in 1");
  const { node, ...verdict } = await last(page, "verdict");
  assert.deepEqual(verdict, { fen: queenMate, text: "White mates in 1", result: "win", best: "g1g7" });
  assert.deepEqual([await call(explore, "play", "Qh9"), await call(explore, "play", "Qg7")], [false, true]);
  await explore.says("Checkmate: White wins");
  await call(explore, "restart");
  await explore.at(queenMate);

  assert.match(await picture(diagram), /white amazon on a1/);
  await eventually(() => course.element.locator('.chapters [aria-current="true"]').getAttribute("title"), /^2\. /);
  await shows(taught, "<img src=x> Look.");
  await shows(practice, "Your move.");
  await accessible(page);

  await play(practice, "g1", "g6");
  await eventually(async () => (await last(page, "exerciseend")).solved, false);
  assert.match(await practice.fen(), /^7k\/8\/5KQ1/);
  await call(practice, "back");
  await practice.at(queenMate);
  await practice.cell("g1").tap();
  await practice.cell("g7").tap();
  await eventually(() => last(page, "exerciseend"), { fen: queenMate, solved: true, mistakes: 1, hints: 0, node });

  await call(taught, "forward");
  await eventually(async () => (await last(page, "positionchange")).fen, /^7k\/6Q1/);
  await call(taught, "forward");
  await play(taught, "g1", "g7");
  await eventually(async () => (await last(page, "exerciseend")).mistakes, 0);
  assert.deepEqual(await page.evaluate(() => heard.find(([, { title }]) => title === "Mates")[1].chapters), [
    "One",
    "Two",
  ]);
  await page.locator("main").evaluate(({ style }) => Object.assign(style, { colorScheme: "dark" }));
  await page.setViewportSize({ width: 1100, height: 800 });
  await accessible(page);
  assert.ok(page.workers().length <= 4, "all modes share the engine, the extras and two solvers");

  await practice.element.evaluate((one) => one.setAttribute("mode", "explore"));
  await practice.says("White mates in 1");
});

test("panels, orientation and drawn positions follow their attributes", async (t) => {
  const body = tag(`fen="${queenMate}" panels="Verdict, controls" orientation=" Black"`);
  const { page, board } = await post(t, script + body);
  await board.says("White mates in 1");
  const parts = () =>
    Promise.all([".verdict", ".moves", ".controls"].map((part) => board.element.locator(part).count()));
  assert.deepEqual(await parts(), [1, 0, 1]);
  assert.ok((await board.centre("a1"))[1] < (await board.centre("a8"))[1]);
  await accessible(page);
  await board.element.evaluate((one) => one.setAttribute("drawn", `${one.fen};`));
  await board.says("Draw. This position counts as drawn.");
  await board.element.evaluate((one) => one.setAttribute("panels", "none"));
  await eventually(parts, [0, 0, 0]);
});

test("a bad attribute is named", async (t) => {
  const cases = [
    ['mode="puzzle"', 'There is no mode "puzzle"'],
    ['mode="lesson"', "A lesson needs one of the attributes"],
    ['lesson="nope"', 'The course has no lesson "nope"'],
    ['src="/missing.pgn"', "answered with error 404"],
    [`mode="diagram" fen="${rookMate}" marks="Ga1a9"`, 'The mark "Ga1a9"'],
    ['mode="diagram" fen="7/9/8/3k4/8/8/8/R3K3 w"', /rank|board/i],
    ['mode="diagram" variant="starchess" fen="K14,R14/K21 w"', /14/],
    ['panels="none" fen="8/8/8/3kK3/8/8/8/7R w"', "Illegal position"],
    [`mode="practice" fen="${rookMate}" goal="lose"`, /lose/],
    [`fen="${rookMate}" tables="http://"`, /URL|address/],
  ];
  const { boards } = await post(t, script + cases.map(([attributes]) => tag(`loading="eager" ${attributes}`)).join(""));
  for (const [i, [, words]] of cases.entries()) {
    await eventually(() => boards[i].text("[role=alert], [role=status]"), new RegExp(words));
  }
});

test("a board far off the screen waits, and one that is scrolled past gives way", async (t) => {
  const gap = "<br>".repeat(200);
  const { page, boards } = await post(t, [script, tag(`fen="${philidor}"`), tag(`fen="${queenMate}"`)].join(gap));
  await page.waitForLoadState("networkidle");
  assert.equal(await boards[1].element.locator(".man").count(), 3);
  assert.doesNotMatch((await fetched(page)).join(), /wasm|engine/);
  const visit = async (board, verdict) => {
    await board.element.evaluate((one) => one.scrollIntoView());
    await eventually(board.verdict, verdict);
  };
  await visit(boards[0], "Solving…");
  await visit(boards[1], "White mates in 1");
  assert.equal(await boards[0].verdict(), "Stopped");
  await visit(boards[0], /^(Solving…|White)/);
});

test("removed boards are collected and their workers end, and a board that returns works", async (t) => {
  const kinds = [`fen="${philidor}"`, `mode="practice" fen="${queenMate}"`, 'lesson="queen-mate"', 'mode="diagram"'];
  const { page } = await post(t, script + kinds.map((attributes) => tag(`loading="eager" ${attributes}`)).join(""));
  // The page is read by script alone, since a locator would hold what it has found.
  const solving = () => document.querySelector("maximin-board").shadowRoot?.textContent.includes("Solving…");
  await eventually(() => page.evaluate(solving), true);
  await eventually(() => page.evaluate(() => !!document.querySelector("[lesson]").fen), true);
  await page.evaluate(() => {
    const boards = [...document.querySelectorAll("maximin-board")];
    globalThis.held = boards.map((board) => new WeakRef(board));
    for (const board of boards) board.remove();
  });
  await eventually(() => page.workers().length, 0);
  const alive = () => page.requestGC().then(() => page.evaluate(() => held.map((one) => !!one.deref())));
  await eventually(alive, [false, false, false, false]);

  const text = await page.evaluate(async (fen) => {
    const board = Object.assign(document.createElement("maximin-board"), { fen, loading: "eager" });
    document.body.append(board);
    await board.updateComplete;
    board.remove();
    await board.updateComplete;
    document.body.append(board);
    return new Promise((resolve) => board.addEventListener("verdict", ({ detail }) => resolve(detail.text)));
  }, rookMate);
  assert.equal(text, "White mates in 14");
});

test("no style, key or global gets in or out, and a second copy of the script does no harm", async (t) => {
  const { page, boards } = await post(t, `${tag(`fen="${queenMate}"`)}${tag(`mode="practice" fen="${queenMate}"`)}`, {
    allow: null,
  });
  const globals = () => page.evaluate(() => [globalThis, Symbol, Object.prototype].flatMap(Object.getOwnPropertyNames));
  const before = await globals();
  await page.evaluate(async (site) => {
    await import(`${site}maximin.js`);
    await import(`${site.replace("127.0.0.1", "localhost")}maximin.js`);
  }, server.url);
  assert.deepEqual(await globals(), before);
  await boards[0].says("White mates in 1");
  await shows(boards[1], "Your move.");
  assert.deepEqual(
    (await globals()).filter((name) => !before.includes(name) && !name.startsWith("__playwright")),
    [],
  );
  assert.equal(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length), 0);

  const looks = () =>
    page.locator("maximin-board :is(p, button, b, span, text, polygon)").evaluateAll((all) => {
      const values = all
        .map((one) => getComputedStyle(one))
        .flatMap((style) => [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`));
      return [...new Set(values)];
    });
  const plain = await looks();
  await page.addStyleTag({
    content: `html { font-size: 62.5% } body { margin: 8px } * { color: red; font-family: cursive; letter-spacing: 2px; direction: rtl;
      text-transform: uppercase; white-space: pre; line-height: 3; stroke: red; --tone: red; --line: red; --dark: red }`,
  });
  assert.deepEqual(
    (await looks()).filter((value) => !value.startsWith("--") && !plain.includes(value)),
    [],
  );
  await page.addStyleTag({ content: "main { --maximin-dark-cell: rgb(1, 2, 3) }" });
  for (const board of boards)
    assert.equal(await board.cell("a1").evaluate((cell) => getComputedStyle(cell).fill), "rgb(1, 2, 3)");

  await page.evaluate(() => {
    globalThis.keys = [];
    addEventListener("keydown", ({ key }) => keys.push(key));
  });
  await page.keyboard.press("ArrowRight");
  for (const board of boards) {
    await board.element.evaluate((one) => one.focus());
    for (const key of ["f", "ArrowLeft", "x"]) await page.keyboard.press(key);
    assert.ok((await board.centre("a1"))[1] < (await board.centre("a8"))[1]);
    assert.equal(await board.fen(), queenMate);
  }
  assert.deepEqual(await page.evaluate(() => keys), ["ArrowRight", "x", "x"]);
});

test("the docs' first example works, even where storage is denied", async (t) => {
  const markup = /```html\n(.*?)```/s.exec(docs)[1].replace("https://example.org/maximin/", server.url);
  const prepare = (page) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(globalThis, name, { get });
    });
  await (await post(t, markup, { prepare })).board.says("White mates in 14");
});
