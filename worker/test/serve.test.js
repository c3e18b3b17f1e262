import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { clientOf, testAPI } from "./api-contract.js";
import { testFiles } from "./files-contract.js";
import { binary, tables } from "./tables.js";

const server = spawn(binary, ["serve", "--addr", "127.0.0.1:0", "--tables", tables], {
  stdio: ["ignore", "pipe", "inherit"],
});
after(() => server.kill());
const [url] = await once(createInterface(server.stdout), "line");

testAPI(url);
testFiles(url, tables);

test("requests and answers have the types that Lichess publishes", async (t) => {
  const standard = clientOf(url);
  const fens = ["4k3/6KP/8/8/8/8/7p/8 w - - 90 1", "8/8/8/3k4/8/8/8/R3K3 w - - 73 1", "6k1/5ppp/8/8/8/8/5PPP/1R4K1"];
  const answers = await Promise.all(fens.map((fen) => standard(fen, { dtc: "always" })));
  const folder = await mkdtemp(join(tables, "../types-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(
    join(folder, "answers.ts"),
    `import type { paths } from "@lichess-org/types";
     import createClient from "openapi-fetch";
     const { data } = await createClient<paths>().GET("/standard", { params: { query: { fen: "", dtc: "always" } } });
     export const answers: NonNullable<typeof data>[] = ${JSON.stringify(answers)};
     // @ts-expect-error: the types are not so loose that anything passes.
     export const wrong: typeof data = { category: "won", moves: [] };`,
  );
  await writeFile(join(folder, "tsconfig.json"), JSON.stringify({ extends: "../../tsconfig.json", include: ["*.ts"] }));
  const compiler = spawnSync("npx", ["--no-install", "tsc", "-p", folder], { encoding: "utf8" });
  assert.equal(compiler.status, 0, compiler.stdout + compiler.stderr);
});

test("the server ends cleanly when it is told to", async () => {
  server.kill("SIGTERM");
  assert.deepEqual(await once(server, "exit"), [0, null]);
});
