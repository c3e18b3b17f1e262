import "build:go";
import type { FromWorker, ToWorker } from "./platform.ts";
import { shelf } from "./shelf.ts";

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

/** What wasm/host finds as the global `maximin`. It adds `receive`, and also calls the methods of the shelf. */
interface Bridge {
  send(text: string): void;
  nextTask(): Promise<void>;
  receive?(text: string): void;
}

interface Globals {
  maximin: Bridge;
  fs: { writeSync(file: number, bytes: Uint8Array): number };
}

const outOfMemory =
  "This device has too little free memory to solve this ending. Close other tabs or choose a position with fewer men.";

/**
 * The body of a worker: runs the Go program and gives the function that takes the host's messages.
 * `nextTask` resolves once the messages that are waiting have been handled.
 */
export function runGo(post: (message: FromWorker) => void, nextTask: Bridge["nextTask"]): (message: ToWorker) => void {
  const globals = globalThis as unknown as Globals;
  let memory: WebAssembly.Memory | undefined;
  const bridge: Bridge = { ...shelf, nextTask, send: (text) => post({ text, bytes: memory?.buffer.byteLength ?? 0 }) };
  globals.maximin = bridge;

  // Go says why it is dying only on standard error.
  let output = "";
  globals.fs.writeSync = (_, bytes) => {
    output += new TextDecoder().decode(bytes);
    return bytes.length;
  };
  // Where its memory cannot grow, Go may also trip over the failed reservation before it can say so.
  const noMemory = /out of memory|arena already initialized/i;
  const die = (error?: unknown): void => {
    const cause = `${output}${error ?? ""}`;
    console.warn(cause);
    post({ failure: noMemory.test(cause) ? outOfMemory : `The engine stopped: ${cause.split("\n")[0]}` });
  };

  const start = async (module: WebAssembly.Module): Promise<void> => {
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    memory = instance.exports.mem as WebAssembly.Memory;
    go.run(instance).then(die, die);
  };
  let started = Promise.resolve();
  return (message) => {
    if (typeof message === "string") started.then(() => bridge.receive?.(message)).catch(die);
    else started = start(message).catch(die);
  };
}
