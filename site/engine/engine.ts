import { platform } from "#platform";
import { Tables } from "../tables/tables.ts";
import { compile, GoWorker } from "./go-worker.ts";
import type { CallOptions, Handler } from "./peer.ts";
import type { Program } from "./platform.ts";
import type { EngineMethods, Subject, Variant } from "./protocol.ts";
import { Solvers } from "./solvers.ts";

/** The methods of the lean program. The extras are loaded for the rest, and for a call that it answers with null. */
const lean: string[] = [
  "board",
  "read",
  "view",
  "value",
  "line",
  "probe",
  "prefetch",
  "era",
] satisfies (keyof EngineMethods)[];

/** How long the workers outlast their last user, in ms, since a page often puts one board in another's place. */
const linger = 3000;
/** One made on the spot would hold the last board, by way of its stack trace. */
const unused = new Error("The engine was ended, since no board was using it.");

/**
 * The Go programs in their workers. One of them has the rules and values moves, and is always free to answer. It and
 * the extras read {@link Tables}, and leave what those lack to {@link Solvers}. A worker that dies is replaced on the
 * next call.
 */
export class Engine {
  readonly tables: Tables;
  readonly #workers = new Map<Program, GoWorker<EngineMethods>>();
  #solvers: Solvers | undefined;
  readonly #users = new Set<AbortSignal | undefined>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(tables: Tables) {
    this.tables = tables;
    // The manifest travels beside the program, and so does the solver if it is sure to be needed. A failure of
    // either shows later.
    tables
      .manifest()
      .then((manifest) => manifest === null && compile("solver"))
      .catch(() => {});
  }

  async call<Name extends keyof EngineMethods>(
    method: Name,
    params: EngineMethods[Name]["params"] & Variant,
    options?: CallOptions<EngineMethods[Name]["progress"]>,
  ): Promise<EngineMethods[Name]["result"]> {
    const result = lean.includes(method) ? await this.#worker("engine").call(method, params, options) : null;
    return result ?? this.#worker("extras").call(method, params, options);
  }

  #worker(program: Program): GoWorker<EngineMethods> {
    const known = this.#workers.get(program);
    const worker = known?.alive ? known : new GoWorker<EngineMethods>(program, this.#serve);
    this.#workers.set(program, worker);
    return worker;
  }

  /** Fetches and compiles the program, which a call would do too. */
  async load(): Promise<void> {
    await compile("engine");
  }

  /** Keeps the workers, and so what they have solved, until the signal fires. Without one, it keeps them for good. */
  keep(until: AbortSignal | undefined): void {
    if (this.#users.has(until)) return;
    const release = (): void => {
      this.#users.delete(until);
      if (this.#users.size === 0) this.#timer = setTimeout(() => this.#rest(), linger);
    };
    clearTimeout(this.#timer);
    this.#users.add(until);
    if (until?.aborted) release();
    else until?.addEventListener("abort", release);
  }

  #rest(): void {
    for (const worker of this.#workers.values()) worker.end(unused);
    this.#solvers?.end(unused);
  }

  /** A call that names a winner is for a solver. */
  readonly #serve: Handler = async (method, params, options) => {
    const { winner, ending, variant } = params as Subject;
    if (!winner) return this.tables.serve(method, params, options);
    this.#solvers ??= new Solvers(() => new GoWorker("solver"));
    const era = await this.call("era", { ending, variant });
    return this.#solvers.serve(method, { ...(params as Subject), era }, options);
  };
}

const engines = new Map<string | undefined, Engine>();

/** The engine that all boards and tablebases of a page share, if they name the same tables. See {@link Engine.keep}. */
export function engineFor(tables: string | undefined, until?: AbortSignal): Engine {
  const address = tables?.trim() || undefined;
  const folder = address?.toLowerCase() === "off" ? undefined : platform.folder(address);
  const engine = engines.get(folder?.address) ?? new Engine(new Tables(folder));
  engines.set(folder?.address, engine);
  engine.keep(until);
  return engine;
}
