import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { CallOptions } from "../engine/peer.ts";
import type { Report } from "../engine/protocol.ts";

/** A call to the engine that a screen shows while it runs. A new one replaces the one in hand. */
export class Job<Result, Progress extends Report = Report> {
  readonly #host: ReactiveControllerHost;
  #controller: AbortController | undefined;
  /** That of the last call that ended well. */
  result: Result | undefined;
  progress: Progress | undefined;
  error = "";

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get running(): boolean {
    return !!this.#controller;
  }

  /** Gives the result, unless the call fails or is cancelled. */
  async run(call: (options: CallOptions<Progress>) => Promise<Result>): Promise<Result | undefined> {
    this.cancel();
    const controller = new AbortController();
    const { signal } = controller;
    this.#controller = controller;
    const onProgress = (progress: Progress): void => {
      this.progress = progress;
      this.#host.requestUpdate();
    };
    try {
      const result = await call({ signal, onProgress });
      signal.throwIfAborted();
      this.cancel();
      this.result = result;
      return result;
    } catch (error) {
      if (!signal.aborted) {
        this.cancel();
        this.error = (error as Error).message;
      }
      return undefined;
    }
  }

  cancel(): void {
    this.#controller?.abort();
    this.#controller = this.progress = undefined;
    this.error = "";
    this.#host.requestUpdate();
  }

  /** Its failure, if it has failed. */
  alert(): TemplateResult | typeof nothing {
    return this.error ? html`<p class="warning" role="alert">${this.error}</p>` : nothing;
  }

  /** A button that starts it, which turns into its progress and a way to cancel. */
  control(label: string, start: () => unknown, doing: string): TemplateResult {
    const solving = this.progress?.solving;
    const bar = solving?.share
      ? html`<progress aria-label=${doing} value=${solving.share}></progress>`
      : html`<progress aria-label=${doing}></progress>`;
    return html`<div class="row job">
        <button class=${this.running ? "" : "primary"} @click=${this.running ? () => this.cancel() : start}>
          ${this.running ? "Cancel" : label}
        </button>
        ${this.running ? html`<div>${bar}<p class="hint">${solving?.text.replaceAll("\n", " · ") ?? doing}</p></div>` : nothing}
      </div>
      ${this.alert()}`;
  }
}
