import { html, nothing, type ReactiveControllerHost } from "lit";
import type { Engine } from "../engine/engine.ts";
import type { EngineMethods, Report, Variant } from "../engine/protocol.ts";

/** All that the teaching components need of an engine. */
export type Caller = Pick<Engine, "call">;

/** Calls the engine on behalf of one job. It throws once the job has been stopped. */
export type Call = <Name extends keyof EngineMethods>(
  method: Name,
  params: EngineMethods[Name]["params"] & Variant,
) => Promise<EngineMethods[Name]["result"]>;

export type Job = (call: Call, signal: AbortSignal) => Promise<unknown>;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs one job at a time for an element, and shows its progress and its failure. A job must be safe to repeat. */
export class Work {
  readonly #host: ReactiveControllerHost;
  readonly #engine: () => Caller | undefined;
  #running: AbortController | undefined;
  #again: (() => void) | undefined;
  #solving: Report["solving"];
  /** Whether the job waits for the element to return to a document. */
  #suspended = false;
  failure = "";

  constructor(host: ReactiveControllerHost, engine: () => Caller | undefined) {
    this.#host = host;
    this.#engine = engine;
    host.addController(this);
  }

  get busy(): boolean {
    return !!this.#running;
  }

  hostConnected(): void {
    if (this.#suspended) this.#again?.();
  }

  hostDisconnected(): void {
    const suspended = this.busy || this.#suspended;
    this.stop();
    this.#suspended = suspended;
  }

  stop(): void {
    this.#running?.abort();
    this.#running = this.#solving = undefined;
    this.failure = "";
    this.#suspended = false;
    this.#host.requestUpdate();
  }

  /** Stops the last job and starts another, whose calls are about one board. */
  async run(variant: string | undefined, job: Job): Promise<void> {
    this.stop();
    const engine = this.#engine();
    if (!engine) return;
    this.#again = () => void this.run(variant, job);
    this.#running = new AbortController();
    const { signal } = this.#running;
    const onProgress = (report: unknown): void => {
      if (signal.aborted) return;
      this.#solving = (report as Report).solving ?? this.#solving;
      this.#host.requestUpdate();
    };
    const call: Call = async (method, params) => {
      signal.throwIfAborted();
      const result = await engine.call(method, { variant, ...params }, { signal, onProgress });
      signal.throwIfAborted();
      // The job goes on in a microtask, and the host draws what it has made of this result.
      setTimeout(() => this.#host.requestUpdate());
      return result;
    };
    const failure = await job(call, signal).then(() => "", messageOf);
    if (signal.aborted) return;
    this.stop();
    this.failure = failure;
  }

  #cancel(): void {
    this.stop();
    this.failure = "Solving was cancelled.";
  }

  render(): unknown {
    if (this.failure) {
      return html`<div class="work failed" role="alert"><span>${this.failure}</span>
        <button @click=${this.#again}>Try again</button></div>`;
    }
    if (!this.#solving) return nothing;
    return html`<div class="work">
      <progress aria-label="Solving" value=${this.#solving.share ?? nothing}></progress>
      <span title=${this.#solving.text}>Solving this ending on your device…</span>
      <button @click=${() => this.#cancel()}>Cancel</button>
    </div>`;
  }
}
