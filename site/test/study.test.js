// The screen of studies.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { accessible, eventually, open, phone } from "./site.js";

async function screen(t, query = "", options = {}) {
  const { page } = await open(t, `?page=studies${query}`, options);
  const words = async (locator) => (await locator.allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
  return {
    page,
    press: (name) => page.getByRole("button", { name }).first().click(),
    says: (summary) => eventually(() => page.getByRole("status").textContent(), summary),
    list: (name) => words(page.getByRole("list", { name }).getByRole("listitem")),
    moves: async () => (await words(page.locator(".notation")))[0],
    current: () => words(page.locator('.notation [aria-current="true"]')),
    alert: (text) => eventually(async () => (await words(page.getByRole("alert"))).join(), text),
    async check(text) {
      await page.getByRole("textbox").fill(text);
      await page.getByRole("button", { name: "Check", exact: true }).click();
    },
    async exported() {
      const [download] = await Promise.all([page.waitForEvent("download"), this.press("Export annotated PGN")]);
      return (await readFile(await download.path(), "utf8")).replace(/\s+/g, " ");
    },
  };
}

test("Saavedra's study is judged, played through and exported", async (t) => {
  const s = await screen(t);
  await s.press(/^G. Barbier/);
  await s.says("White to win: 1 converging dual, 4 time-wasters.");
  assert.ok((await s.list("Verdicts")).includes("3. Kb6 time-waster: it leads to the position after 1. c7"));
  await s.press(/^4. Kc3 converging dual/);
  await eventually(s.moves, "4. Kc3 Rd1 5. Kc2 Rd4");
  await s.page.keyboard.press("ArrowRight");
  await eventually(s.current, ["Rd1"]);
  await s.press("To the end");
  assert.match(
    await s.page.getByRole("link", { name: /^Explore this/ }).getAttribute("href"),
    /fen=8\/2P5\/8\/8\/3r4\/8\/2K5\/k7_w/,
  );
  await accessible(s.page);
  assert.match(await s.exported(), /\(4\. Kc3 \{Converging dual: .*?\} 4\.\.\. Rd1 5\. Kc2 Rd4\)/);

  await s.press(/Hornecker/);
  await s.alert(/six men, and takes some minutes/);
  await s.press(/^Check$/);
  await s.press("Cancel");
  await s.alert("Cancelled.");
  await s.check("8/8/8/3k4/8/8/8/R3K3 w - - 0 1");
  await s.alert(/position with no moves/);
  await s.check(" \n");
  await s.alert(/./);
});

test("a study of five men is solved when their files are too slow", async (t) => {
  const files = [{ name: "chess.KQQQvK.dtm.0123456789abcdef.mmx", size: 1e6 }];
  let asked = false;
  const prepare = async (page) => {
    await page.route("**/manifest.json", (route) => route.fulfill({ json: { version: 1, files } }));
    await page.route("**/*.mmx", () => {
      asked = true;
    });
  };
  const s = await screen(t, "", { prepare });
  await s.check('[FEN "k7/8/1K6/8/8/8/8/3QQQ2 w"]\n\n1. Qd8# 1-0');
  await s.says(/^White to win: \d+ duals/);
  assert.ok(asked);
});

test("a file of studies goes on past a bad game, on a phone", async (t) => {
  const s = await screen(t, "", { ...phone, colorScheme: "dark" });
  const games = [
    '[White "<b>A</b>"]\n[FEN "8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1"]\n\n1. c8=Q Rc4+ 1-0',
    '[White "B"]\n[FEN "8/8/8/3k4/8/8/8/R3K3 w - - 0 1"]\n\n1. Qa5 1-0',
    '[White "C"]\n[Variant "Starchess"]\n[FEN "K5,Q15/K7,B2 w"]\n\n1. Q20+ K3 2. Q21+ K7 3. Q15 1-0',
    '[White "D"]\n\n1. e4 e5 1-0',
  ];
  const buffer = Buffer.from(`\uFEFF${games.join("\n\n")}`.replaceAll("\n", "\r\n"));
  await s.page.locator("input[type=file]").setInputFiles({ name: "four.pgn", mimeType: "text/plain", buffer });
  await eventually(async () => (await s.list("Studies"))[3], "D White to win: 1 move outside the tables.");
  const [first, second, third] = await s.list("Studies");
  assert.match(first, /^<b>A<\/b> White to win: 1 move throws the win away/);
  assert.match(second, /^Game 2 Line 9.*Qa5/);
  assert.match(third, /^C White to win: \d+ time-wasters\.$/);
  await s.press(/^C White/);
  await eventually(s.moves, "1. Q20+ K3 2. Q21+ K7 3. Q15");
  await accessible(s.page);
  assert.equal(await s.page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
  assert.equal((await s.exported()).match(/\[Annotator/g).length, 3);
});

test("zugzwangs, key positions and banned promotions", async (t) => {
  const s = await screen(t, "&tool=zugzwang&fen=K5,Q15/K7,B2_w");
  await s.says(/^B1-M zugzwang of depth 3.* vital, with a transit of 3 moves\.$/);
  await eventually(s.moves, "1. Q20+ K3 2. Q21+ K7 3. Q15");
  await s.press("Philidor");
  await s.says(/It is not vital\.$/);
  await s.page.getByRole("textbox").fill("8/8/8/3kK3/8/8/8/7R w");
  await s.page.keyboard.press("Enter");
  await s.alert(/king/i);

  await s.page.getByRole("tab", { name: "Key positions" }).click();
  await s.press("Philidor");
  await s.says(/^112 of White's wins in KQvKR depend on it/);
  await s.page.getByRole("list", { name: "Verdicts" }).getByRole("button").last().click();
  await eventually(s.moves, /^1\. ?\S/);
  await accessible(s.page);

  await s.page.getByRole("tab", { name: "Promotions" }).click();
  await s.press("Saavedra");
  await s.says("White mates in 26, but with the ban draws.");
  await accessible(s.page);
  await s.page
    .getByRole("group", { name: /^White may not/ })
    .getByLabel("rook")
    .uncheck();
  await s.press("Compare");
  await s.says("White mates in 26, with the ban or without it.");
});
