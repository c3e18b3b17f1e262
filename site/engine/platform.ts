import type { Folder } from "../tables/folder.ts";
import type { Message } from "./protocol.ts";

/** The Go programs in wasm/. */
export type Program = "engine" | "extras" | "solver";

/** A worker gets the compiled module, then packets of the protocol. */
export type ToWorker = WebAssembly.Module | Message;

/** A packet with the size of the worker's memory, or the reason why the worker died. */
export type FromWorker = (Message & { bytes: number }) | { failure: string };

export interface Thread {
  post(message: ToWorker): void;
  /** Says whether the program has to stay alive for this thread. */
  hold(busy: boolean): void;
  end(): void;
}

/** What differs between a browser and Node. The import "#platform" gives the right one. */
export interface Platform {
  compile(program: Program): Promise<WebAssembly.Module>;
  /** Gives the folder of tables at an address, or else tables/ beside the script. */
  folder(address: string | undefined): Folder;
  spawn(onMessage: (message: FromWorker) => void): Thread;
}
