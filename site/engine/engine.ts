import { platform } from "#platform";
import { GoWorker } from "./go-worker.ts";
import type { CallOptions } from "./peer.ts";
import type { EngineMethods } from "./protocol.ts";
import { Solvers } from "./solvers.ts";

/**
 * The Go program in its workers. One of them has the rules and values moves, and is always free to answer. It
 * leaves the solving to {@link Solvers}. A worker that dies is replaced on the next call.
 */
export class Engine {
  #module: Promise<WebAssembly.Module> | undefined;
  #worker: GoWorker<EngineMethods> | undefined;
  #solvers: Solvers | undefined;

  async call<Name extends keyof EngineMethods>(
    method: Name,
    params: EngineMethods[Name]["params"],
    options?: CallOptions<EngineMethods[Name]["progress"]>,
  ): Promise<EngineMethods[Name]["result"]> {
    const module = await this.compile();
    this.#solvers ??= new Solvers(() => new GoWorker(module));
    if (!this.#worker?.alive) this.#worker = new GoWorker(module, this.#solvers.serve);
    return this.#worker.call(method, params, options);
  }

  /** Compiles the program once for all workers. */
  compile(): Promise<WebAssembly.Module> {
    this.#module ??= platform.compile().catch((error) => {
      this.#module = undefined;
      throw error;
    });
    return this.#module;
  }
}

/** The engine that all boards and tablebases of a page share. */
export const engine = new Engine();
