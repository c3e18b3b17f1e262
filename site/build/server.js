import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/**
 * Starts the built `maximin serve` on a free port, for tests and benchmarks.
 * @param {string} tables The folder of tables. The default has none, so that everything is solved.
 * @returns {Promise<{ url: string, stop(): void }>}
 */
export async function serve(tables = fileURLToPath(new URL("../../dist/node", import.meta.url))) {
  const binary = fileURLToPath(new URL("../../dist/maximin", import.meta.url));
  const server = spawn(binary, ["serve", "--addr", "127.0.0.1:0", "--tables", tables], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stop = () => void server.kill();
  process.once("exit", stop);
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url: new URL(url).href, stop };
  }
  throw new Error("maximin serve printed no URL");
}
