import built from "build:urls";
import { WebFolder } from "../tables/web-folder.ts";
import type { Platform } from "./platform.ts";

// The smallest module with a vector instruction: (func (result v128) (i8x16.splat (i32.const 0))).
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

const notLoaded = "The engine could not be loaded. Check the connection and try again.";

/** What this file uses of Trusted Types, which the DOM's own types lack. */
interface Policy {
  createScriptURL(url: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

let policy: Policy | undefined;
let script: Promise<string> | undefined;

/** A worker must come from its page's origin, so on another's it runs a copy of the script. */
async function workerScript(): Promise<string> {
  if (built.worker.origin === globalThis.origin) return built.worker.href;
  const reply = await fetch(built.worker);
  if (!reply.ok) throw new Error(notLoaded);
  return URL.createObjectURL(new Blob([await reply.blob()], { type: "text/javascript" }));
}

async function startWorker(): Promise<Worker> {
  const rules: Policy = { createScriptURL: (url) => url };
  policy ??= typeof trustedTypes === "undefined" ? rules : trustedTypes.createPolicy("maximin", rules);
  script ??= workerScript();
  script.catch(() => {
    script = undefined;
  });
  return new Worker(policy.createScriptURL(await script));
}

export const platform: Platform = {
  async compile(program) {
    if (program === "solver" && !globalThis.WebAssembly?.validate(new Uint8Array(simdProbe))) {
      throw new Error(
        "This browser lacks WebAssembly SIMD, which the solver needs. Use a current Chrome, Firefox or Safari.",
      );
    }
    try {
      const { body } = await fetch(built[program]);
      // Streaming insists on a media type that not every static host sends.
      return await WebAssembly.compileStreaming(
        new Response(body, { headers: { "Content-Type": "application/wasm" } }),
      );
    } catch (cause) {
      throw new Error(notLoaded, { cause });
    }
  },
  // A bundler would take `new URL("tables/", import.meta.url)` for a file to copy.
  folder: (address) => new WebFolder(new URL(address ?? "tables/", address ? location.href : import.meta.url)),
  spawn(onMessage) {
    const started = startWorker().then(
      (worker) => {
        worker.onmessage = (event) => onMessage(event.data);
        worker.onerror = (event) => {
          // Otherwise the page would hear of it as an error of its own.
          event.preventDefault();
          onMessage({ failure: event.message ? `The engine stopped: ${event.message}` : notLoaded });
        };
        return worker;
      },
      () => void onMessage({ failure: notLoaded }),
    );
    return {
      post: (message) => void started.then((worker) => worker?.postMessage(message)),
      hold() {},
      end: () => void started.then((worker) => worker?.terminate()),
    };
  },
};
