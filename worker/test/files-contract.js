// How every host must serve files, as tests. `url` is the host's root, and `tables` the folder that it serves.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

export function testFiles(url, tables) {
  const get = (path, headers, method) => fetch(url + path, { headers, method });
  const listed = async () => JSON.parse(await readFile(join(tables, "manifest.json"), "utf8"));

  test("the manifest is asked about before each use", async () => {
    const response = await get("tables/manifest.json");
    assert.deepEqual(await response.json(), await listed());
    assert.equal(response.headers.get("Cache-Control"), "no-cache");
    assert.equal((await get("tables/manifest.json", { "If-None-Match": response.headers.get("ETag") })).status, 304);
  });

  test("a table is sent whole or by range, to be kept for ever", async () => {
    const { name, size } = (await listed()).files.reduce((a, b) => (a.size > b.size ? a : b));
    const whole = await readFile(join(tables, name));
    assert.ok(size > 1 << 20, "no file is large enough to be streamed");
    for (const [range, status, start, end] of [
      [undefined, 200, 0, size],
      ["bytes=128-1151", 206, 128, 1152],
      ["bytes=128-1151", 206, 128, 1152],
      ["bytes=5-", 206, 5, size],
      ["bytes=-10", 206, size - 10, size],
      [`bytes=${size - 1}-${size + 99}`, 206, size - 1, size],
      ["bytes=0-1,5-6", 200, 0, size],
    ]) {
      const response = await get(`tables/${name}`, range && { Range: range });
      assert.equal(response.status, status, range);
      assert.ok(whole.subarray(start, end).equals(await response.bytes()), range);
      assert.equal(response.headers.get("Content-Length"), String(end - start), range);
      assert.equal(response.headers.get("Content-Range"), status === 206 ? `bytes ${start}-${end - 1}/${size}` : null);
      assert.match(response.headers.get("Cache-Control"), /immutable/);
      assert.match(response.headers.get("Access-Control-Expose-Headers"), /Content-Range/);
      assert.equal(response.headers.get("Access-Control-Allow-Origin"), "*");
    }
    const head = await get(`tables/${name}`, {}, "HEAD");
    assert.deepEqual([head.headers.get("Content-Length"), head.headers.get("Accept-Ranges")], [String(size), "bytes"]);
    assert.equal((await get(`tables/${name}`, { "If-None-Match": head.headers.get("ETag") })).status, 304);
    const past = await get(`tables/${name}`, { Range: `bytes=${size}-` });
    assert.deepEqual(
      [past.status, past.headers.get("Content-Range"), past.headers.get("Cache-Control")],
      [416, `bytes */${size}`, null],
    );
  });

  test("another origin may ask for ranges and load the widget", async () => {
    const asking = {
      Origin: "https://example.org",
      "Access-Control-Request-Method": "GET",
      "Access-Control-Request-Headers": "range",
    };
    const preflight = await get("tables/manifest.json", asking, "OPTIONS");
    assert.deepEqual([preflight.status, preflight.headers.get("Access-Control-Allow-Origin")], [204, "*"]);
    assert.match(preflight.headers.get("Access-Control-Allow-Headers"), /\*/);
    for (const [path, type] of [
      ["?fen=8/8", /^text\/html/],
      ["maximin.js", /javascript/],
    ]) {
      const response = await get(path, {}, "HEAD");
      assert.deepEqual([response.status, response.headers.get("Access-Control-Allow-Origin")], [200, "*"]);
      assert.match(response.headers.get("Content-Type"), type);
    }
  });

  test("nothing else is served", async () => {
    for (const path of [
      "tables/",
      "tables/notes.txt",
      "tables/..%2Findex.html",
      "tables/chess.KRvK.dtm.0123456789abcdef.mmx",
      "_headers",
    ]) {
      assert.equal((await get(path, {}, "HEAD")).status, 404, path);
    }
  });
}
