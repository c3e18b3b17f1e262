import type { Color } from "../board/man.ts";
import type { GoWorker } from "./go-worker.ts";
import type { CallOptions, Handler } from "./peer.ts";
import type { SolverMethods, Subject } from "./protocol.ts";

const MiB = 2 ** 20;
/** The most memory that two solvers take together. A lone one keeps to tableMemory in wasm/program/solver.go. */
const limit = 300 * MiB;
/** A worker up to this size is not worth replacing. */
const small = 48 * MiB;

/** How long a solver must have been idle before it saves its tables, in ms. */
const quiet = 1000;

const crowdedOut = new Error("The solver was ended to free its memory.");

type Solving = "depths" | "deepest";

/** A worker that solves, one call at a time. */
interface Lane {
  worker: GoWorker<SolverMethods>;
  /** Settles when the call in hand ends. */
  busy?: Promise<unknown> | undefined;
  /** That of its last call. */
  era: number;
  /** Fires when it has been idle for long enough. */
  timer?: ReturnType<typeof setTimeout>;
}

/**
 * The two colours' wins are independent, so each has a worker and both solve at once.
 *
 * A WebAssembly memory never shrinks, so memory is freed by ending workers. A large one is replaced when the user
 * turns to an unrelated ending. And when the two outgrow the limit, the smaller is ended and the other solves both
 * colours, in one set of working buffers.
 */
export class Solvers {
  readonly #start: () => GoWorker<SolverMethods>;
  readonly #lanes: Record<Color, Lane>;
  /** The lane that serves both colours, while memory is short. */
  #only: Lane | undefined;
  #era = 0;

  constructor(start: () => GoWorker<SolverMethods>) {
    this.#start = start;
    this.#lanes = { white: { worker: start(), era: 0 }, black: { worker: start(), era: 0 } };
  }

  readonly serve: Handler = (method, params, options) => this.#solve(method as Solving, params as Subject, options);

  /** Frees all memory. A later call starts a new worker. */
  end(reason: Error): void {
    for (const lane of Object.values(this.#lanes)) lane.worker.end(reason);
  }

  async #solve(method: Solving, subject: Subject, options: CallOptions<unknown>): Promise<unknown> {
    const { signal, onProgress } = options;
    this.#era = subject.era;
    const watch = (progress: unknown): void => {
      this.#economize();
      onProgress?.(progress);
    };
    for (;;) {
      signal?.throwIfAborted();
      this.#economize();
      const lane = this.#only ?? this.#lanes[subject.winner];
      if (lane.busy) {
        await lane.busy;
        continue;
      }
      if (!lane.worker.alive) lane.worker = this.#start();
      lane.era = subject.era;
      const result = lane.worker.call(method, subject, { signal, onProgress: watch }).finally(() => {
        lane.busy = undefined;
        clearTimeout(lane.timer);
        if ("indexedDB" in globalThis) lane.timer = setTimeout(() => this.#save(lane), quiet);
      });
      lane.busy = result.catch(() => {});
      try {
        return await result;
      } catch (error) {
        // A call whose worker was ended to make room starts again in the other.
        if (error !== crowdedOut) throw error;
      }
    }
  }

  /** Saves a table at a time, and gives way to any call that has come meanwhile. */
  #save(lane: Lane): void {
    if (lane.busy) return;
    const next = (more: boolean): void => {
      lane.busy = undefined;
      if (more) lane.timer = setTimeout(() => this.#save(lane));
    };
    lane.busy = lane.worker.call("save", {}).then(next, () => next(false));
  }

  #economize(): void {
    const { white, black } = this.#lanes;
    for (const lane of [white, black]) {
      if (!lane.busy && lane.era !== this.#era && lane.worker.bytes > small) lane.worker.end(crowdedOut);
    }
    if (!this.#only?.worker.alive) this.#only = undefined;
    if (white.worker.bytes + black.worker.bytes > limit && !this.#only) {
      const [larger, smaller] = white.worker.bytes > black.worker.bytes ? [white, black] : [black, white];
      smaller.worker.end(crowdedOut);
      this.#only = larger;
    }
  }
}
