import { html, nothing, type ReactiveControllerHost } from "lit";
import type { Report } from "../engine/protocol.ts";
import { messageOf } from "./words.ts";

/** What a job passes on to its calls, so that it can stop them and show their progress. */
export interface JobOptions<Progress = Report> {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

/**
 * Runs one piece of work at a time for an element, and shows its progress and its failure, styled by job.css.
 * Work stops when the element leaves the document and starts again when it returns, so it must be safe to repeat.
 */
export class Job<Result = unknown, Progress extends Report = Report> {
  /** That of the last work that ended well. */
  result: Result | undefined;
  /** The last report of the work in hand. */
  progress: Progress | undefined;
  failure = "";
  protected readonly host: ReactiveControllerHost;
  #running: AbortController | undefined;
  #work: ((options: JobOptions<Progress>) => Promise<Result>) | undefined;
  #solving: Report["solving"];
  #suspended = false;

  constructor(host: ReactiveControllerHost) {
    this.host = host;
    host.addController(this);
  }

  get busy(): boolean {
    return !!this.#running;
  }

  hostConnected(): void {
    if (this.#suspended) this.retry();
  }

  hostDisconnected(): void {
    const suspended = this.busy || this.#suspended;
    this.stop();
    this.#suspended = suspended;
  }

  /** Replaces the work in hand. It gives the result, unless the work fails or is stopped. */
  async start(work: (options: JobOptions<Progress>) => Promise<Result>): Promise<Result | undefined> {
    this.stop();
    [this.#work, this.#running] = [work, new AbortController()];
    const { signal } = this.#running;
    const onProgress = (progress: Progress): void => {
      if (signal.aborted) return;
      [this.progress, this.#solving] = [progress, progress.solving ?? this.#solving];
      this.host.requestUpdate();
    };
    try {
      const result = await work({ signal, onProgress });
      signal.throwIfAborted();
      this.stop();
      this.result = result;
      return result;
    } catch (error) {
      if (!signal.aborted) this.#fail(messageOf(error));
      return undefined;
    }
  }

  retry(): void {
    if (this.#work) void this.start(this.#work);
  }

  /** Keeps the last result. */
  stop(): void {
    this.#running?.abort();
    this.#running = this.progress = this.#solving = undefined;
    [this.failure, this.#suspended] = ["", false];
    this.host.requestUpdate();
  }

  /** Stops, and forgets the last result and the last work. */
  clear(): void {
    this.stop();
    this.result = this.#work = undefined;
  }

  #fail(failure: string): void {
    this.stop();
    this.failure = failure;
  }

  /** Its failure, if it has failed. */
  alert(): unknown {
    return this.failure ? html`<p class="warning" role="alert">${this.failure}</p>` : nothing;
  }

  /** Its progress while it runs, with a way to cancel. */
  meter(title: string, cancel = (): void => this.#fail("Cancelled.")): unknown {
    if (!this.busy) return nothing;
    const { share, text = "" } = this.#solving ?? {};
    return html`<div class="job">
      <progress aria-label=${title} value=${share || nothing}></progress>
      <p>${title}<small>${text.replaceAll("\n", " · ")}</small></p>
      <button @click=${cancel}>Cancel</button>
    </div>`;
  }

  /** For work that is usually instant: its progress once a solver is at it, or its failure with a way to try again. */
  render(title = "Solving this ending on your device"): unknown {
    if (!this.failure) return this.#solving ? this.meter(title) : nothing;
    return html`<div class="job failed"><p role="alert">${this.failure}</p><button @click=${() => this.retry()}>Try again</button></div>`;
  }

  /** For work that waits to be asked: a button that starts it, which gives way to its progress. */
  control(label: string, start: () => unknown, title: string): unknown {
    const idle = html`<div class="row"><button class="primary" @click=${start}>${label}</button></div>`;
    return html`${this.busy ? this.meter(title, () => this.stop()) : idle}${this.alert()}`;
  }
}
