import type { Color } from "../board/man.ts";
import { GoWorker } from "./go-worker.ts";
import type { CallOptions, Handler } from "./peer.ts";
import type { SolverMethods, Table } from "./protocol.ts";

/** A worker larger than this is replaced before it takes up another ending. */
const roomy = 100 * 2 ** 20;

/** The solver of one colour's wins. Its calls take turns. */
class Solver {
  readonly #module: WebAssembly.Module;
  #worker: GoWorker<SolverMethods> | undefined;
  #ending = "";
  #queue: Promise<unknown> = Promise.resolve();

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  call(method: keyof SolverMethods, params: Table, options: CallOptions<unknown>): Promise<unknown> {
    const result = this.#queue.then(() => {
      options.signal?.throwIfAborted();
      return this.#workerFor(params.ending).call(method, params, options);
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  #workerFor(ending: string): GoWorker<SolverMethods> {
    if (this.#worker && this.#worker.bytes > roomy && ending !== this.#ending) this.#worker.end();
    if (!this.#worker?.alive) this.#worker = new GoWorker(this.#module);
    this.#ending = ending;
    return this.#worker;
  }
}

/** The two colours' wins are independent, so each has a worker, and both solve at once. */
export class Solvers {
  readonly #solvers: Record<Color, Solver>;

  constructor(module: WebAssembly.Module) {
    this.#solvers = { white: new Solver(module), black: new Solver(module) };
  }

  readonly serve: Handler = (method, params, options) =>
    this.#solvers[(params as Table).winner].call(method as keyof SolverMethods, params as Table, options);
}
