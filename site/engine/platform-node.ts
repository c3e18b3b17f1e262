import built from "build:urls";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { DiskFolder } from "../tables/disk-folder.ts";
import { WebFolder } from "../tables/web-folder.ts";
import type { Platform } from "./platform.ts";

export const platform: Platform = {
  compile: async (program) => WebAssembly.compile(await readFile(built[program])),
  folder(address = new URL("tables/", import.meta.url).href) {
    if (/^https?:/i.test(address)) return new WebFolder(new URL(address));
    return new DiskFolder(/^file:/i.test(address) ? fileURLToPath(address) : address);
  },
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
