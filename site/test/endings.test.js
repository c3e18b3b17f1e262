// The index of endings, and the page of each.
import assert from "node:assert/strict";
import { test } from "node:test";
import { accessible, Board, eventually, open, phone } from "./site.js";

const words = async (locator) => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " ").trim();
const button = (page, name) => page.getByRole("button", { name });
const param = (page, name) => new URL(page.url()).searchParams.get(name);
const links = (locator) => locator.getByRole("link").evaluateAll((all) => all.map((link) => link.href));
const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

test("the index lists each board's endings, and finds them by letters or words", async (t) => {
  const { page } = await open(t, "?page=endings");
  const names = () => words(page.locator(".tile b"));
  await eventually(() => words(page.getByRole("status")), "145 endings");
  assert.match(await words(page.locator("section", { hasText: "5 men, 3 pawns" })), /takes minutes/);
  for (const [search, found] of [
    [" krp-kr ", "KRPvKR"],
    ["K+R vs K+B+B", "KBBvKR"],
    ["2 knights against pawn", "KNNvKP"],
    ["<b>7", ""],
  ]) {
    await page.getByRole("searchbox").fill(search);
    await eventually(names, found);
  }
  await page.getByRole("searchbox").fill("KMvKM");
  await page.getByRole("textbox", { name: /^Fairy men/ }).fill("mWcF");
  await button(page, "Add").click();
  await eventually(() => words(page.getByRole("alert")), /cannot capture/);
  await page.getByRole("textbox", { name: /^Fairy men/ }).fill("Commoner");
  await page.keyboard.press("Enter");
  await eventually(names, "KMvKM KMMvKM KMPvKM");
  await page.getByRole("searchbox").fill("kbvkn");
  await button(page, "Starchess").click();
  await eventually(names, /^KBvKN /);
  await accessible(page);
  await page.locator(".tile").first().click();
  await page.getByRole("heading", { name: "KBvKN" }).waitFor();
  assert.equal(param(page, "variant"), "starchess");
});

test("an ending's page has its shares, depths, longest wins and zugzwangs", async (t) => {
  const { page } = await open(t, "?page=endings&ending=kp-k");
  const zugzwangs = page.getByRole("region", { name: "Zugzwangs" });
  await eventually(() => words(zugzwangs.getByRole("status")), /^80 positions/);
  assert.equal(
    await words(page.getByRole("group", { name: "White to move" })),
    "White to move 163,328 positions White wins 76.5% 124,960 Draw 23.5% 38,368 Black wins 0% 0",
  );
  assert.match(await words(page.getByRole("region", { name: "Longest wins" }).locator("b")), /^White mates in 28/);
  assert.match(await words(zugzwangs.getByRole("link").first()), /^White to move draws Black to move loses in \d+$/);
  await accessible(page);

  const first = await links(zugzwangs);
  await zugzwangs.getByRole("spinbutton").fill("99");
  await page.keyboard.press("Enter");
  await eventually(async () => (await links(zugzwangs)).length, 8);
  assert.ok((await links(zugzwangs)).every((link) => !first.includes(link)));
  assert.equal(param(page, "sheet"), "7");

  await button(page, /^B1-M/).click();
  await zugzwangs.getByRole("combobox").selectOption("2");
  const [moving, waiting] = (await words(zugzwangs.getByRole("link").first())).match(/(?<= in )\d+/g);
  assert.equal(moving - waiting, 2);

  await button(page, "Black to move").click();
  await button(page, /^White mates in 9:/).click();
  await page.keyboard.press("ArrowRight");
  await page.reload();
  const examples = page.getByRole("group", { name: "Examples" });
  await eventually(async () => (await links(examples)).length, 4);
  const shown = await links(examples);
  await button(page, "Other examples").click();
  await eventually(async () => (await links(examples))[0] === shown[0], false);
  await examples.getByRole("link").last().click();
  const board = new Board(page);
  await board.says("White mates in 10");
  assert.match(await board.fen(), / b /);
});

test("the solve replays depth by depth, in any metric, on a phone", async (t) => {
  const prepare = (page) => page.clock.install();
  const query = "?page=endings&ending=KBvK&variant=starchess&metric=DTC";
  const { page } = await open(t, query, { ...phone, colorScheme: "dark", prepare });
  const bars = () => page.locator(".half i:not([hidden])").count();
  const shares = () => words(page.getByRole("group", { name: "White to move" }));
  await page.getByRole("region", { name: "Zugzwangs" }).getByRole("status").waitFor();
  assert.equal(await bars(), 12);
  assert.ok(await fitsWidth(page));
  await accessible(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(page, "Replay the solve").tap();
  await page.clock.runFor(1300);
  assert.equal(await bars(), 3);
  assert.match(await words(page.locator(".stepper b")), /DTC 3$/);
  assert.match(await shares(), /Undecided/);
  await page.clock.runFor(8000);
  assert.equal(await bars(), 12);
  assert.match(await shares(), /White wins >99.9% 30,684 Draw <0.1% 8 /);
});

test("vital zugzwangs are found on request, and open with their twin drawn", async (t) => {
  const { page } = await open(t, "?page=endings&ending=KPPvK&variant=starchess");
  await button(page, "Vital").click();
  await button(page, "Vital 1").waitFor();
  const card = page.getByRole("region", { name: "Zugzwangs" }).getByRole("link");
  assert.match(await words(card), /White to move wins in 16 Black to move loses in 13 Zug depth 3 Transit 3$/);
  await card.click();
  await new Board(page).says(/^Draw/);
});

test("a costly ending says so first, shows its solve spreading, and can be cancelled", async (t) => {
  const { page } = await open(t, "?page=endings&ending=KQNvKQ");
  await page.getByText(/MB of memory/).waitFor();
  assert.equal(await page.getByRole("progressbar").count(), 0);
  await button(page, "Solve KQNvKQ").click();
  await page.locator(".half button:disabled").first().waitFor();
  await button(page, "Cancel").dispatchEvent("click");
  await button(page, "Solve KQNvKQ").waitFor();
  assert.equal(await page.locator(".half").count(), 0);
});

test("a bad address names its fault", async (t) => {
  const { page } = await open(t, "?page=endings&ending=KvK");
  const url = page.url();
  await page.getByText("With White to move, every position is drawn.").waitFor();
  for (const [query, fault] of [
    ["ending=K<i>vK", /Invalid ending "K<i>vK"/],
    ["ending=KRBvKBN", /6 men/],
    ["ending=KQvK&metric=dtx", /Unknown metric "dtx"/],
  ]) {
    await page.goto(url.replace("ending=KvK", query));
    await eventually(() => words(page.getByRole("alert")), fault);
  }
});
