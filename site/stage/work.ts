import type { ReactiveControllerHost } from "lit";
import type { Engine } from "../engine/engine.ts";
import type { EngineMethods, Report, Variant } from "../engine/protocol.ts";
import { Job } from "../kit/job.ts";

/** All that a stage needs of an engine. */
export type Caller = Pick<Engine, "call">;

/** Calls the engine on behalf of one job. It throws once the job has been stopped. */
export type Call = <Name extends keyof EngineMethods>(
  method: Name,
  params: EngineMethods[Name]["params"] & Variant,
) => Promise<EngineMethods[Name]["result"]>;

/** A job that is a series of calls to an engine. */
export class Work extends Job {
  readonly #engine: () => Caller | undefined;

  constructor(host: ReactiveControllerHost, engine: () => Caller | undefined) {
    super(host);
    this.#engine = engine;
  }

  /** Starts work whose calls are about one board. With no engine it only stops the last. */
  async run(variant: string | undefined, work: (call: Call, signal: AbortSignal) => Promise<unknown>): Promise<void> {
    const engine = this.#engine();
    if (!engine) return this.stop();
    await this.start(({ signal, onProgress }) => {
      const call: Call = async (method, params) => {
        signal.throwIfAborted();
        const options = { signal, onProgress: (report: unknown) => onProgress(report as Report) };
        const result = await engine.call(method, { variant, ...params }, options);
        signal.throwIfAborted();
        // The work goes on in a microtask, and the host draws what it has made of this result.
        setTimeout(() => this.host.requestUpdate());
        return result;
      };
      return work(call, signal);
    });
  }
}
