// How every host must answer the API, as tests. `url` is the root of a host with the tables of up to four men.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { decode } from "cbor-x";
import createClient from "openapi-fetch";

const rookMate = "8/8/8/3k4/8/8/8/R3K3";
const flags = {
  checkmate: false,
  stalemate: false,
  variant_win: false,
  variant_loss: false,
  insufficient_material: false,
};
const brief = (value) => `${value.category} ${value.dtz} ${value.dtm}`;
const named = (answer, san) => answer.moves.find((move) => move.san === san);
const ofCategory = (answer, category) =>
  answer.moves
    .filter((move) => move.category === category)
    .map((move) => move.san)
    .sort();

/** Gives the function that asks /standard with the client that Lichess's own examples are recorded with. */
export function clientOf(url) {
  const client = createClient({ baseUrl: url });
  return async (fen, more) => {
    const { data, error } = await client.GET("/standard", { params: { query: { fen, ...more } } });
    assert.equal(error, undefined, fen);
    return data;
  };
}

/** The rows of up to four men whose values Syzygy's and Gaviota's tables gave. */
export async function oraclePositions() {
  const text = await readFile(
    new URL("../../tables/internal/facts/testdata/oracle-positions.tsv", import.meta.url),
    "utf8",
  );
  return text
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([fen, , , dtm]) => dtm && fen.includes("/") && fen.split(" ")[0].match(/[a-z]/gi).length <= 4)
    .map(([fen, wdl, dtz, dtm]) => ({ fen, wdl: Number(wdl), dtz: Number(dtz), dtm: Number(dtm) }));
}

export function assertAgrees(answer, { fen, wdl, dtz, dtm }) {
  assert.deepEqual([answer.category, answer.dtm], [["loss", "draw", "win"][wdl / 2 + 1], dtm], fen);
  // Syzygy's files may round DTZ down by a ply.
  assert.ok([dtz, dtz + Math.sign(dtz)].includes(answer.dtz), `${fen}: dtz ${answer.dtz}`);
}

export function testAPI(url) {
  const standard = clientOf(url);
  const get = (path, init) => fetch(url + path, init);
  const mainline = async (fen) => (await get(`standard/mainline?${new URLSearchParams({ fen })}`)).json();

  test("an answer has every key, in Lichess's order", async () => {
    const response = await get("standard?fen=7k/8/6K1/8/8/8/8/R7_b_-_-_98_70");
    const value = (n, category) => ({ ...flags, dtz: n, precise_dtz: n, dtm: n, dtw: null, dtc: null, category });
    const move = { uci: "h8g8", san: "Kg8", zeroing: false, conversion: false, ...value(1, "win") };
    assert.equal(await response.text(), JSON.stringify({ ...value(-2, "loss"), moves: [move] }));
    assert.equal(response.headers.get("Content-Type"), "application/json");
    assert.equal(response.headers.get("Access-Control-Allow-Origin"), "*");
    assert.equal(response.headers.get("Cache-Control"), "public, max-age=86400");
    assert.match(response.headers.get("Vary"), /\bAccept(,|$)/);
  });

  test("the moves of the example in Lichess's specification come in its order", async () => {
    const answer = await standard("4k3/6KP/8/8/8/8/7p/8 w - - 0 1");
    assert.equal(brief(answer), "win 1 17");
    assert.deepEqual(
      answer.moves.map((move) => `${move.san} ${brief(move)}`),
      [
        "h8=Q+ loss -2 -16",
        "h8=R+ loss -2 -26",
        "Kg8 draw 0 0",
        ...["Kf6", "Kg6", "Kh6", "Kh8", "h8=N"].map((san) => `${san} win 1 19`),
        "h8=B win 1 15",
      ],
    );
  });

  test("values agree with Syzygy's and Gaviota's tables", async () => {
    const rows = (await oraclePositions()).filter((_, i) => i % 16 === 0);
    assert.ok(rows.length > 100);
    for (const row of rows) assertAgrees(await standard(row.fen), row);
  });

  test("en passant", async () => {
    const step = await standard("8/8/8/8/p6k/8/1P6/2K5 w - - 0 1");
    assert.deepEqual([step.dtm, step.moves[0].san, named(step, "b4").category], [43, "Kb1", "draw"]);
    const twice = await standard("8/8/8/8/1pPp4/8/k7/3K4 b - c3 0 1");
    assert.deepEqual([brief(twice), twice.moves.length], ["win null null", 9]);
    assert.deepEqual(
      twice.moves.slice(0, 2).map((move) => [move.san, move.dtm, move.zeroing, move.conversion]),
      [
        ["dxc3", -22, true, true],
        ["bxc3", -24, true, true],
      ],
    );
    const stale = await standard("8/8/8/1pP5/8/8/k7/3K4 b - b6 0 1");
    assert.deepEqual([stale.category, stale.moves.length, ofCategory(stale, "draw")], ["draw", 6, ["b4"]]);
  });

  test("castling", async () => {
    const right = await standard("8/8/8/8/8/2k5/8/4K2R w K - 0 1");
    assert.deepEqual([right.category, right.moves.length, named(right, "O-O").uci], ["win", 14, "e1g1"]);
    assert.equal(right.dtm, 1 - right.moves[0].dtm);
    const contradicted = await standard("8/8/8/8/8/2k5/8/3K3R w KQkq - 0 1");
    assert.deepEqual([brief(contradicted), contradicted.moves.length], ["win 21 21", 13]);
    // The files have this ending, but not with the right, and it is too slow to solve.
    assert.equal(brief(await standard("8/8/3k4/8/8/8/P7/4K2R b K - 0 1")), "unknown null null");
  });

  test("the clock", async () => {
    const last = await standard(`${rookMate} w - - 73 100`);
    assert.deepEqual([brief(last), ofCategory(last, "loss")], ["win 27 27", ["Ke2", "Ra5+"]]);
    for (const [fen, want] of [
      [`${rookMate} w - - 74 100`, "cursed-win 27 27"],
      [`${rookMate} w - - 104 130`, "cursed-win 27 27"],
      [`${rookMate} w - - 99999999999999999999 0`, "cursed-win 27 27"],
      ["8/8/3k4/8/8/8/8/2B1KB2 w - - 69 1", "win 31 31"],
      ["8/8/3k4/8/8/8/8/2B1KB2 w - - 70 1", "cursed-win 31 31"],
      ["8/8/8/5P2/4K3/8/8/k7 w - - 0 1", "win 1 15"],
      ["7k/8/6K1/8/8/8/8/R7 b - - 99 70", "blessed-loss -2 -2"],
    ]) {
      assert.equal(brief(await standard(fen)), want, fen);
    }
  });

  test("ends of the game, and positions beyond the tables", async () => {
    const beyond = await standard("6k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1");
    assert.deepEqual(
      [brief(beyond), beyond.moves[0].san, brief(beyond.moves[0])],
      ["win null null", "Rb8#", "loss -1 null"],
    );
    assert.equal(ofCategory(beyond, "unknown").length, 19);
    const minors = await standard("kn6/8/BK6/8/8/8/8/8 w - - 0 1");
    assert.deepEqual([minors.insufficient_material, minors.moves[0].san], [false, "Bb7#"]);
    assert.equal((await standard("8/8/8/3k4/8/8/8/1N2K1N1")).insufficient_material, false);
    assert.equal((await standard("8/8/8/2k5/8/8/8/K5N1")).insufficient_material, true);
    const stalemate = await standard("7k/8/5KQ1/8/8/8/8/8 b");
    assert.deepEqual([brief(stalemate), stalemate.stalemate, stalemate.moves], ["draw 0 0", true, []]);
  });

  test("dtc is given only when it is always wanted", async () => {
    // The longest win of queen against rook takes 31 moves to a capture or mate (Thompson).
    const fen = "8/8/2k5/1r6/8/8/8/2KQ4 b";
    const values = await Promise.all(
      ["always", "auxiliary", "never"].map(async (dtc) => (await standard(fen, { dtc })).dtc),
    );
    assert.deepEqual(values, [-31, null, null]);
  });

  test("main lines", async () => {
    const step = (uci, san, dtz) => ({ uci, san, dtz, precise_dtz: dtz });
    const line = (steps, winner, dtz) => JSON.stringify({ mainline: steps, winner, dtz, precise_dtz: dtz });
    for (const [fen, want] of [
      ["7k/8/6K1/8/8/8/8/R7 b - - 98 70", line([step("h8g8", "Kg8", 1), step("a1a8", "Ra8#", -1)], "w", -2)],
      ["7k/8/6K1/8/8/8/8/R7 b - - 99 70", line([step("h8g8", "Kg8", 1)], null, -2)],
      ["r5K1/8/6k1/8/8/8/8/8 w", line([], "b", -1)],
      ["8/8/8/3k4/8/8/2P5/3K4 b", line([], null, 0)],
      [`${rookMate} w - - 100 1`, line([], null, 27)],
    ]) {
      assert.equal(JSON.stringify(await mainline(fen)), want, fen);
    }
    const slower = "k7/8/2K5/8/8/8/6P1/7R w - - 0 1";
    assert.match((await standard(slower)).moves[0].san, /^K(b6|c7)$/);
    assert.match((await mainline(slower)).mainline[0].san, /^g[34]$/);
  });

  test("CBOR holds what JSON does", async () => {
    for (const path of [
      "standard?fen=4k3/6KP/8/8/8/8/7p/8",
      "standard?fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
      "standard/mainline?fen=8/8/8/6B1/8/8/4k3/1K5N_b",
    ]) {
      const response = await get(path, { headers: { Accept: "application/cbor" } });
      assert.equal(response.headers.get("Content-Type"), "application/cbor");
      assert.equal(JSON.stringify(decode(await response.bytes())), await (await get(path)).text());
    }
    for (const [accept, type] of [
      ["Application/CBOR, */*", "cbor"],
      ["application/json;q=0.5, application/cbor", "cbor"],
      ["application/cbor; q=0.5, application/json", "json"],
      ["application/cbor;q=0", "json"],
      ["text/html,*/*;q=0.8", "json"],
    ]) {
      const response = await get(`standard?fen=${rookMate}`, { method: "HEAD", headers: { Accept: accept } });
      assert.equal(response.headers.get("Content-Type"), `application/${type}`, accept);
    }
  });

  test("a FEN may be spelt as clients spell it", async () => {
    const want = await standard(`${rookMate} w - - 0 1`);
    for (const query of [
      `fen=${rookMate}`,
      `fen=${rookMate} w - - 0 1`,
      `fen=${encodeURIComponent(rookMate)}+w+-+-+0+1`,
      `fen=__${rookMate}_%20w__-_e3+`,
      `other=%zz;&fen=${rookMate}_w_Kkq_-_0_0&dtc=never`,
    ]) {
      assert.deepEqual(await (await get(`standard?${query}`)).json(), want, query);
    }
  });

  test("an error is a line of text that any origin may read", async () => {
    for (const [path, status, text, method] of [
      ["standard", 400, /missing .*fen/],
      ["standard/mainline?fen=%zz", 400, /fen/],
      ["standard?fen=", 400, /invalid board part in fen/],
      ["standard?fen=8/8%0A<b>", 400, /invalid board part in fen/],
      [`standard?fen=${"8".repeat(2000)}`, 400, /longer than/],
      [`standard?fen=${rookMate}_W`, 400, /invalid turn part/],
      [`standard?fen=${rookMate}_w_-_-_-1_1`, 400, /invalid halfmove clock part/],
      [`standard?fen=${rookMate}_w_-_-_0_1;`, 400, /invalid move number part/],
      [`standard?fen=${rookMate}_w_-_-_0_1_1`, 400, /invalid fen/],
      [`standard?fen=${rookMate}_b_-_-_hmvc_80;`, 400, /invalid halfmove clock part/],
      [`standard?fen=${rookMate}&fen=${rookMate}_b`, 400, /duplicate/],
      [`standard?fen=${rookMate}&dtc=yes`, 400, /invalid dtc/],
      ["standard?fen=8/8/8/8/8/8/8/8", 400, /^illegal position: empty board, missing king$/],
      ["standard?fen=8/8/8/3kK3/8/8/8/7R_w", 400, /^illegal position: opposite check$/],
      ["standard?fen=8/8/8/3kK3/8/8/8/7R_b", 400, /^illegal position: opposite check$/],
      ["standard?fen=8/8/8/2k5/8/8/8/P3K3", 400, /^illegal position: pawns on backrank$/],
      ["standard?fen=8/8/8/2k5/8/8/8/K3K3", 400, /^illegal position: too many kings$/],
      ["standard?fen=7k/8/8/8/8/P7/PPPPPPPP/K7", 400, /^illegal position: too much material$/],
      [`atomic?fen=${rookMate}`, 400, /unknown variant/],
      ["standard/mainline?fen=6k1/5ppp/8/8/8/8/5PPP/1R4K1", 404, /^too many pieces$/],
      ["standard/mainline?fen=8/8/3k4/8/8/8/P7/4K2R_w_K", 404, /castling/],
      ["standard/mainline?fen=8/3B4/8/1R6/5r2/8/3K4/5k2", 404, /^missing table: KRBvKR$/],
      ["standard/other", 404, /not found/],
      [`standard?fen=${rookMate}`, 405, /GET/, "POST"],
      [`standard/mainline?fen=${rookMate}`, 405, /GET/, "OPTIONS"],
    ]) {
      const response = await get(path, { method });
      const [line, ...rest] = (await response.text()).split("\n");
      assert.deepEqual([response.status, rest], [status, [""]], path);
      assert.match(line, text, path);
      assert.match(response.headers.get("Content-Type"), /^text\/plain/);
      assert.equal(response.headers.get("Access-Control-Allow-Origin"), "*");
    }
  });

  test("HEAD has the header of GET and no body", async () => {
    const response = await get(`standard?fen=${rookMate}`, { method: "HEAD" });
    assert.deepEqual(
      [response.status, response.headers.get("Content-Type"), await response.text()],
      [200, "application/json", ""],
    );
  });
}
