import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Metric } from "../engine/protocol.ts";
import { Panel } from "./panel.ts";

/** Chooses the distances that the move list shows. */
export class MetricChoice extends Panel {
  /** The move rule of DTZk. */
  #k = 50;
  #described: Metric[] = [];

  get #offered(): string[] {
    return ["dtm", "syzygy", "dtc", `dtz${this.#k}`, "dtr"];
  }

  /** Asks the engine to name and explain the metrics on offer. */
  override async prepare(): Promise<void> {
    this.#described = await this.explorer.ask("metrics", { names: this.#offered });
    this.host.requestUpdate();
  }

  #toggle(metric: string): void {
    const { metrics } = this.explorer;
    this.explorer.setMetrics(this.#offered.filter((other) => metrics.includes(other) !== (other === metric)));
  }

  #setRule(input: HTMLInputElement): void {
    if (!input.reportValidity()) return;
    const shown = this.#offered.map((metric) => this.explorer.metrics.includes(metric));
    this.#k = input.valueAsNumber;
    this.explorer.setMetrics(this.#offered.filter((_, i) => shown[i]));
    void this.prepare();
  }

  render(): TemplateResult {
    return html`<div class="form">
      ${this.#described.map(({ name: metric, label, meaning }) => {
        return html`<label class="metric"><input type="checkbox" .checked=${live(this.explorer.metrics.includes(metric))}
          @change=${() => this.#toggle(metric)}><b>${label}</b> <span class="hint">${meaning}</span></label>`;
      })}
      <label>Move rule of DTZk <input type="number" required min="1" max="9999" .value=${String(this.#k)}
        @change=${(event: Event) => this.#setRule(event.target as HTMLInputElement)}> <span class="hint">moves</span></label>
      <p class="hint">A move's distances count from the position on the board, that move included. Its DTR is that of the position after it.</p>
    </div>`;
  }
}
