// The course, progress, and a teacher's own lessons.
import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { accessible, eventually, phone, server } from "./site.js";
import { learn } from "./teach.js";

const user = await learn(null);
const { page } = user;
const day = 24 * 60 * 60 * 1000;

test("the course lists every lesson file", async () => {
  await user.link("Two knights v pawn: Troitzky").waitFor();
  const links = await page.locator(".lessons a").evaluateAll((all) => all.map((a) => a.href.split("lesson=")[1]));
  const listed = links.map((link) => `${link.split("&")[0]}.pgn`);
  assert.deepEqual(listed.sort(), (await readdir("lessons")).sort());
  await accessible(page);
});

test("a lesson steps through its moves, side lines and result maps, and judges a move of one's own", async () => {
  await user.link("Rook pawn").first().click();
  await eventually(() => user.cell("e7").getAttribute("aria-label"), /e7, .*Draw/);
  assert.match(await user.cell("f6").getAttribute("aria-label"), /White mates in/);
  await accessible(page);
  await user.button("What about 1... Kd6?").click();
  await page.keyboard.press("End");
  await user.hears(/3\. Kb7.*White wins/);
  await user.button("Return").click();
  await user.play("e6f5");
  await user.hears(/Kf5\? This move is not in the lesson\. That throws away the draw/);
  await user.button("Back to the lesson").click();
  await user.button("Next").click();
  await user.hears("1... Kd7 The only move.");
  assert.equal(await page.locator("maximin-lesson .arrow.green").count(), 1);
});

test("a diagram is saved as SVG that needs no style sheet", async () => {
  const svg = await user.saved("Save diagram");
  const found = await page.evaluate((svg) => {
    const file = new DOMParser().parseFromString(svg, "image/svg+xml");
    const fills = [...file.querySelectorAll('polygon:not([fill="none"])')].map((cell) => cell.getAttribute("fill"));
    return [file.documentElement.localName, fills.length, new Set(fills).size];
  }, svg);
  assert.deepEqual(found, ["svg", 64, 2]);
  assert.doesNotMatch(svg, /class=|style=|var\(|currentcolor|rgba/i);
  assert.match(svg, /white pawn on a4/);
});

test("a presentation fills the screen, and follows a clicker", async () => {
  await user.button("Present").click();
  const lesson = page.locator("maximin-lesson");
  await eventually(async () => (await lesson.boundingBox()).width, page.viewportSize().width);
  await page.keyboard.press("PageDown");
  await user.hears(/^2\. Kb6/);
  await user.button("Leave").click();
  await eventually(() => lesson.getAttribute("presenting"), null);
});

test("a missed exercise comes back until it is learnt, and progress travels in a file", async (t) => {
  await user.go("lesson=opposition-defence&chapter=3");
  await user.play("d7d6");
  await user.button("Try another move").click();
  await user.play("d7c6");
  await user.hears(/Solved/);
  await user.button("3. On another file, solved").waitFor();
  await accessible(page);
  await user.link("The course").click();
  await user.shows("1 of 2 exercises");
  await user.link("Retry 1 missed exercise").click();
  await user.play("d7c6");
  await user.button("Next").click();
  await user.shows("Nothing is due");
  await user.link("Back to the course").click();
  const file = await user.saved("Export progress");

  const prepare = (page) => page.clock.setFixedTime(Date.now() + 1.5 * day);
  const other = await learn(t, "", { prepare, ...phone, colorScheme: "dark" });
  await other.choose("Import progress", `\ufeff${file.replaceAll("\n", "\r\n")}`);
  await other.link("Retry 1 missed exercise").waitFor();
  await accessible(other.page);
  for (const [bad, words] of [
    [file.slice(0, -40), "not a whole file of progress"],
    [file.replace('"version": 1', '"version": 2'), "A later release"],
    [file.replace('"solved": true', '"solved": null'), "damaged"],
    ["null", "not a whole file of progress"],
  ]) {
    await other.choose("Import progress", bad);
    await other.shows(words);
  }
  await other.page.reload();
  assert.equal(await other.saved("Export progress"), file);
});

test("a worksheet prints a lesson's exercises, and their answers if asked", async () => {
  await user.go("lesson=last-rank");
  await user.link("Worksheet").click();
  await eventually(() => user.text(".problems b"), "1. Black to play and draw. 2. White to play and win.");
  await user.field("With answers").check();
  await user.shows("Draw. Only Ke8 does it.");
  await accessible(page);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await user.button("Print").count(), await page.getByRole("navigation").count()], [0, 0]);
  await page.emulateMedia({ media: "screen" });
});

const markup = '<img src=x onerror="document.title=1"><b>bold</b>';

test("a teacher writes a lesson on the board, checks it, and sends it whole in a link", async () => {
  await user.go("teach");
  await accessible(page);
  await user.link("Write a lesson").click();
  await user.field("Lesson title").fill(markup);
  await user.paste("7k/8/5K2/8/8/8/8/6Q1 w");
  await user.shows("White mates in 1");
  await user.button("Start the chapter here").click();
  await user.field("Comment at the start").fill(`${markup} White mates in 2.`);
  await user.field("Exercise").selectOption("mate");
  await user.button("Draw in red").click();
  for (const cell of ["g1", "g6", "h8", "h8"]) await user.cell(cell).click();
  await user.button("Move").click();
  await user.play("g1g7");
  await user.field("Comment after 1. Qg7#").fill("Well done.");
  await user.button("Step back").click();
  await user.play("g1g6");
  await user.button("Check against the tables").click();
  await user.shows("2 faults.");
  await accessible(page);
  await user.button("? Mistake").click();
  await user.button("Delete from here").click();
  await user.button("Undo").click();
  await user.button("Go to the start").click({ force: true });
  await user.field("Comment at the start").fill(`${markup} White mates in 1.`);
  await user.button("Check against the tables").click();
  await user.shows("The tables agree.");
  const moves = `{${markup} White mates in 1. [%csl Rh8] [%cal Rg1g6] [%exercise mate]} 1. Qg7# {Well done.} (1. Qg6 $2) 1-0`;
  const pgn = await user.saved("Save PGN");
  assert.equal(pgn.split("\n\n")[1].replaceAll("\n", " ").trim(), moves);

  await user.shows("Saved on this device");
  await page.reload();
  assert.equal(await user.saved("Save PGN"), pgn);
  const link = await user.copied("Copy link");
  await page.goto(link);
  await user.shows(`${markup} White mates in 1.`);
  await user.play("g1g7");
  await user.hears(/Solved.*Well done\./);
  assert.equal(await page.title(), `${markup} · maximin`);
  assert.equal(await user.element.locator("img").count(), 0);
  await user.go(new URL(link).hash.slice(0, -12));
  await user.shows("may have been cut short");
});

test("a lesson opens from a file and from a link, and a bad one says why", async () => {
  const study = '[Event "Mine: One"]\r\n[FEN "7k/8/5K2/8/8/8/8/6Q1 w"]\r\n\r\n{ Hello. } { [%cal Gg1g7] } 1. Qg7# *';
  await user.go("teach");
  await user.choose("Open a PGN file", "1. e5");
  await user.shows("Chapter 1: line 1");
  await user.choose("Open a PGN file", "x".repeat(2 << 20));
  await user.shows("longer than 1 MB");
  await user.choose("Open a PGN file", `\ufeff${study}`);
  await user.hears("Hello.");

  await page.route("**/mine.pgn", (route) => route.fulfill({ body: study.replace("Hello", "Fetched") }));
  await user.go("teach");
  await user.field("The link of").fill(` ${server.url}mine.pgn `);
  await user.button("Open").click();
  await user.hears("Fetched.");
  await user.go(`url=${server.url}none.pgn`);
  await user.shows("error 404");
  await user.go("lesson=constructor");
  await user.shows('The course has no lesson "constructor"');
});
