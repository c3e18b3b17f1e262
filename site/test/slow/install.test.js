// The ways to get the program, each used outside the checkout.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { open, rookMate } from "../site.js";
import { built } from "../static.js";

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });

function emptyFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "maximin-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("a release's archive probes, generates and serves the page", async (t) => {
  const [release, folder] = [emptyFolder(t), emptyFolder(t)];
  const target = run(".", "go", "env", "GOOS", "GOARCH").trim().replace("\n", "/");
  run(".", "cmd/release.sh", release, target);
  run(release, "shasum", "-c", "SHA256SUMS");
  const archive = readdirSync(release).find((name) => name.endsWith(".tar.gz"));
  run(folder, "tar", "-xzf", join(release, archive), "--strip-components=1");
  assert.deepEqual(readdirSync(folder).sort(), [
    "CHANGELOG.md",
    "LICENSE",
    "LICENSES.txt",
    "README.md",
    "docs",
    "maximin",
  ]);
  assert.match(readFileSync(join(folder, "LICENSES.txt"), "utf8"), /# Lit\n.*# github.com\/gofrs\/flock\n/s);

  assert.match(run(folder, "./maximin", "probe", rookMate, "--tables", "mine"), /White mates in 14/);
  run(folder, "./maximin", "generate", "--men", "3", "--tables", "mine");
  const server = spawn("./maximin", ["serve", "--addr", "127.0.0.1:0", "--tables", "mine"], { cwd: folder });
  t.after(() => server.kill());
  const [url] = await once(createInterface(server.stdout), "line");
  const board = await open(t, `?fen=${rookMate}`, { url });
  await board.says("White mates in 14");
  assert.match(await board.text(".origin"), /prebuilt/);
});

test("a plain go build of a clone probes, and says why it cannot serve", (t) => {
  const folder = emptyFolder(t);
  run(folder, "git", "clone", "--quiet", built(".."), ".");
  execFileSync("go", ["build", "./cmd/maximin"], { cwd: folder, env: { ...process.env, GOEXPERIMENT: "" } });
  assert.match(run(folder, "./maximin", "probe", rookMate, "--tables", "mine"), /White mates in 14/);
  const { status, stderr } = spawnSync("./maximin", ["serve", "--tables", "mine"], { cwd: folder, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /holds no site.*build\.sh build/);
});
