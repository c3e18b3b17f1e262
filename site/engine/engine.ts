import { platform } from "#platform";
import { Tables } from "../tables/tables.ts";
import { compile, GoWorker } from "./go-worker.ts";
import type { CallOptions, Handler } from "./peer.ts";
import type { EngineMethods } from "./protocol.ts";
import { Solvers } from "./solvers.ts";

/**
 * The Go programs in their workers. One of them has the rules and values moves, and is always free to answer. It
 * reads {@link Tables}, and leaves what those lack to {@link Solvers}. A worker that dies is replaced on the next call.
 */
export class Engine {
  readonly tables: Tables;
  #worker: GoWorker<EngineMethods> | undefined;
  #solvers: Solvers | undefined;

  constructor(tables: Tables) {
    this.tables = tables;
    // The manifest travels beside the program, and so does the solver if it is sure to be needed. A failure of
    // either shows later.
    tables
      .manifest()
      .then((manifest) => manifest === null && compile("solver"))
      .catch(() => {});
  }

  call<Name extends keyof EngineMethods>(
    method: Name,
    params: EngineMethods[Name]["params"],
    options?: CallOptions<EngineMethods[Name]["progress"]>,
  ): Promise<EngineMethods[Name]["result"]> {
    if (!this.#worker?.alive) this.#worker = new GoWorker("engine", this.#serve);
    return this.#worker.call(method, params, options);
  }

  /** Fetches and compiles the program, which a call would do too. */
  async load(): Promise<void> {
    await compile("engine");
  }

  readonly #serve: Handler = (method, params, options) => {
    if (method !== "depths" && method !== "deepest") return this.tables.serve(method, params, options);
    this.#solvers ??= new Solvers(() => new GoWorker("solver"));
    return this.#solvers.serve(method, params, options);
  };
}

const engines = new Map<string | undefined, Engine>();

/** The engine that all boards and tablebases of a page share, if they name the same tables. */
export function engineFor(tables: string | undefined): Engine {
  const address = tables?.trim() || undefined;
  const folder = address?.toLowerCase() === "off" ? undefined : platform.folder(address);
  const engine = engines.get(folder?.address) ?? new Engine(new Tables(folder));
  engines.set(folder?.address, engine);
  return engine;
}
