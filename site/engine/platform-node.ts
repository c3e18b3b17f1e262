import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import type { Platform } from "./platform.ts";

export const platform: Platform = {
  compile: async () => WebAssembly.compile(await readFile(new URL("../site/maximin.wasm", import.meta.url))),
  spawn(onMessage) {
    // A worker would otherwise inherit flags that are only for the main script, such as --input-type.
    const worker = new Worker(new URL("worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", onMessage);
    worker.on("error", (error) => onMessage({ failure: `The engine stopped: ${error.message}` }));
    return {
      post: (message) => worker.postMessage(message),
      hold: (busy) => (busy ? worker.ref() : worker.unref()),
      end: () => void worker.terminate(),
    };
  },
};
