import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/**
 * Starts the built `maximin serve` on a free port, for tests and benchmarks.
 * @returns {Promise<{ url: string, stop(): void }>}
 */
export async function serve() {
  const binary = fileURLToPath(new URL("../../dist/maximin", import.meta.url));
  const server = spawn(binary, ["serve", "--addr", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "inherit"] });
  const stop = () => void server.kill();
  process.once("exit", stop);
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url: new URL(url).href, stop };
  }
  throw new Error("maximin serve printed no URL");
}
