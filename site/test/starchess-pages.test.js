// The rules of Starchess, and the gallery of its vital zugzwangs.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { accessible, Board, eventually, open, phone } from "./site.js";

const exhibits = JSON.parse(await readFile(new URL("../starchess/vital.json", import.meta.url), "utf8"));

test("the rules' diagrams mark each man's moves, and can be played on", async (t) => {
  const { page } = await open(t, "?page=starchess", phone);
  const lesson = (name) => page.getByRole("group", { name, exact: true });
  const says = (name, text) => eventually(() => lesson(name).locator(".hint").textContent(), text);
  const cell = (name, number) => lesson(name).locator(`[data-cell="${number}"]`);
  await says("King", "From 19 it moves to 13, 14, 18, 20, 24, 25.");
  await says("Rook", "From 19 it moves to 17, 18, 20, 21.");
  await says("Bishop", "From 19 it moves to 6, 8, 13, 14, 24, 25, 30, 32.");
  await says("Knight", "From 19 it moves to 2, 3, 5, 9, 11, 16, 22, 27, 29, 33, 35, 36.");
  await says("Pawn", "From 18 it moves to 19, 20, 24.");
  await page.locator("maximin-board").scrollIntoViewIfNeeded();
  await new Board(page).says("White mates in 12");
  await accessible(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await cell("Rook", 21).press("Enter");
  await says("Rook", "From 21 it moves to 17, 18, 19, 20.");
  await cell("Promotion", 21).tap();
  await eventually(() => cell("Promotion", 21).getAttribute("aria-label"), /white queen/);
  await cell("Limping pawn", 12).tap();
  await says("Limping pawn", "From 12 it moves to 13.");
  await lesson("Limping pawn").getByRole("button", { name: "Reset" }).tap();
  await says("Limping pawn", "From 5 it moves to 6, 7, 12.");
});

test("the gallery filters by ending, zug depth and transit, and opens a zugzwang with its twin drawn", async (t) => {
  const { page } = await open(t, "?page=gallery&ending=knnvkn", { colorScheme: "dark" });
  const shows = (list) =>
    eventually(async () => (await page.getByRole("status").textContent()).replace(/\D/g, ""), `${list.length}`);
  const choose = (name, value) => page.getByRole("combobox", { name }).selectOption(value);
  await shows(exhibits.filter(({ ending }) => ending === "KNNvKN"));
  await choose("Ending", "");
  await shows(exhibits);
  await page
    .getByRole("img", { name: /white king on 25/ })
    .first()
    .waitFor();
  await accessible(page);

  await choose("Zug depth", "3");
  await choose("Longest transit", "3");
  await choose("Ending", "KQvKB");
  await page.reload();
  await shows(exhibits.filter((e) => e.ending === "KQvKB" && e.moving - e.waiting === 3 && e.transit[1] === 3));
  await page.getByRole("link", { name: /SC2/ }).click();
  await new Board(page).says(/^Draw/);
  assert.deepEqual(new URL(page.url()).searchParams.getAll("drawn"), ["K5,Q15/K7,B2_b"]);
});
