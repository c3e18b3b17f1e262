import "build:go";
import type { FromWorker, ToWorker } from "./platform.ts";
import type { Message } from "./protocol.ts";
import { shelf } from "./shelf.ts";

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

/** What wasm/host finds as the global `maximin`. It adds `receive`, and also calls the methods of the shelf. */
interface Bridge {
  send(text: string, data?: Message["data"]): void;
  nextTask(): Promise<void>;
  receive?(text: string, data: Message["data"]): void;
}

interface Globals {
  maximin: Bridge;
  fs: { writeSync(file: number, bytes: Uint8Array): number };
}

const outOfMemory =
  "This device has too little free memory to solve this ending. Close other tabs or choose a position with fewer men.";

/** Go asks for memory in pieces of up to the size of a table, 64 KiB a page. */
const largestPiece = 4096;

/** Tells why a program has died, whatever its last words were. It is of no use to one that lives. */
function canGrow(memory: WebAssembly.Memory): boolean {
  try {
    memory.grow(largestPiece);
    return true;
  } catch {
    return false;
  }
}

/**
 * The body of a worker: runs the Go program and gives the function that takes the host's messages.
 * `nextTask` resolves once the messages that are waiting have been handled.
 */
export function runGo(post: (message: FromWorker) => void, nextTask: Bridge["nextTask"]): (message: ToWorker) => void {
  const globals = globalThis as unknown as Globals;
  let memory: WebAssembly.Memory | undefined;
  const bridge: Bridge = {
    ...shelf,
    nextTask,
    send: (text, data) => post({ text, data, bytes: memory?.buffer.byteLength ?? 0 }),
  };
  globals.maximin = bridge;

  // Go says why it is dying only on standard error.
  let output = "";
  globals.fs.writeSync = (_, bytes) => {
    output += new TextDecoder().decode(bytes);
    return bytes.length;
  };
  const die = (error?: unknown): void => {
    const cause = `${output}${error ?? ""}`;
    console.warn(cause);
    post({
      failure: (memory ? !canGrow(memory) : error instanceof RangeError)
        ? outOfMemory
        : `The engine stopped: ${cause.split("\n")[0]}`,
    });
  };

  const start = async (module: WebAssembly.Module): Promise<void> => {
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    memory = instance.exports.mem as WebAssembly.Memory;
    go.run(instance).then(die, die);
  };
  let started = Promise.resolve();
  return (message) => {
    if ("text" in message) started.then(() => bridge.receive?.(message.text, message.data)).catch(die);
    else started = start(message).catch(die);
  };
}
