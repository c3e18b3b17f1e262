// Runs the built Worker in workerd on this machine, for tests and benchmarks.
import { open, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Miniflare, Response } from "miniflare";

/** @type {(relative: string) => string} */
const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
/** @type {typeof import("../wrangler.json")} */
const config = JSON.parse(await readFile(path("wrangler.json"), "utf8"));
const built = dirname(path(config.main));

/** The files that are deployed as the Worker's code. */
export const code = { script: path(config.main), wasm: join(built, "edge.wasm") };

/**
 * What meter.js has counted since the Worker started.
 * @typedef {object} Usage
 * @property {number} reads of R2
 * @property {number} bytes read from R2
 * @property {number} subrequests to R2 and to the edge cache
 * @property {number} milliseconds spent in Go
 * @property {number} memory of the WebAssembly instance, in bytes
 * @property {number} instances of the Go program that were started
 */

/** @typedef {Pick<import("miniflare").WorkerOptions, "bindings" | "r2Buckets" | "serviceBindings">} Options */

/**
 * Starts the Worker as wrangler.json describes it, inside meter.js, with an empty bucket and no network.
 * @param {Options} [options] in place of the usual ones
 */
export async function startWorker(options) {
  const miniflare = new Miniflare({
    cf: false,
    host: "127.0.0.1",
    outboundService: () => new Response("there is no network", { status: 502 }),
    compatibilityDate: config.compatibility_date,
    modulesRoot: built,
    modules: [
      { type: "ESModule", path: join(built, "meter.js"), contents: await readFile(path("local/meter.js"), "utf8") },
      { type: "ESModule", path: code.script },
      { type: "CompiledWasm", path: code.wasm },
    ],
    assets: { directory: path(config.assets.directory), routerConfig: { has_user_worker: true } },
    r2Buckets: config.r2_buckets.map((bucket) => bucket.binding),
    bindings: config.vars,
    ...options,
  });
  const url = (await miniflare.ready).href;
  return {
    url,
    miniflare,
    /** @type {() => Promise<Usage>} */
    usage: async () => (await fetch(`${url}usage`)).json(),
    stop: () => miniflare.dispose(),
  };
}

/**
 * Has a function stand in for the bucket, as the options of startWorker.
 * @param {(name: string, range?: { offset: number, length: number }) => Promise<Uint8Array<ArrayBuffer>>} read
 * @returns {Options}
 */
export function bucketOf(read) {
  return {
    serviceBindings: {
      BUCKET: async (/** @type {import("miniflare").Request} */ request) => {
        const { name, range } = /** @type {{ name: string, range?: { offset: number, length: number } }} */ (
          await request.json()
        );
        return read(name, range).then(
          (bytes) => new Response(bytes),
          (error) => new Response(String(error), { status: 500 }),
        );
      },
    },
  };
}

/**
 * Reads a folder of tables, for bucketOf.
 * @param {string} folder
 * @returns {Parameters<typeof bucketOf>[0]}
 */
export function readFrom(folder) {
  return async (name, range) => {
    if (!range) return readFile(join(folder, name));
    const file = await open(join(folder, name));
    const { buffer, bytesRead } = await file
      .read(Buffer.alloc(range.length), 0, range.length, range.offset)
      .finally(() => file.close());
    return buffer.subarray(0, bytesRead);
  };
}
