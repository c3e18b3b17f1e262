import built from "build:names";
import { WebFolder } from "../tables/web-folder.ts";
import type { Platform } from "./platform.ts";

// The smallest module with a vector instruction: (func (result v128) (i8x16.splat (i32.const 0))).
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

const notLoaded = "The engine could not be loaded. Check the connection and try again.";

export const platform: Platform = {
  async compile(program) {
    if (program === "solver" && !globalThis.WebAssembly?.validate(new Uint8Array(simdProbe))) {
      throw new Error(
        "This browser lacks WebAssembly SIMD, which the solver needs. Use a current Chrome, Firefox or Safari.",
      );
    }
    try {
      const { body } = await fetch(new URL(built[program], import.meta.url));
      // Streaming insists on a media type that not every static host sends.
      return await WebAssembly.compileStreaming(
        new Response(body, { headers: { "Content-Type": "application/wasm" } }),
      );
    } catch (cause) {
      throw new Error(notLoaded, { cause });
    }
  },
  folder: (address) => new WebFolder(address ? new URL(address, location.href) : new URL("tables/", import.meta.url)),
  spawn(onMessage) {
    const worker = new Worker(new URL(built.worker, import.meta.url), { type: "module" });
    worker.onmessage = (event) => onMessage(event.data);
    worker.onerror = (event) =>
      onMessage({ failure: event.message ? `The engine stopped: ${event.message}` : notLoaded });
    return { post: (message) => worker.postMessage(message), hold() {}, end: () => worker.terminate() };
  },
};
