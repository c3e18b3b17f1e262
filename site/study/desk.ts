import { html, nothing, type TemplateResult } from "lit";
import { Unfolding } from "../kit/controls.ts";
import type { Screen } from "../kit/screen.ts";
import { Work } from "../stage/work.ts";
import "./player.ts";
import type { LinePlayer } from "./player.ts";
import type { Row, Sheet } from "./protocol.ts";

/** A sheet of verdicts, beside a board that shows the line of the chosen one. */
export class Desk {
  readonly #host: Screen;
  readonly #rows: Unfolding;
  /** Fetches a line that the sheet came without. */
  readonly #work: Work;
  #sheet: Sheet | undefined;
  #chosen: Row | undefined;
  #place: LinePlayer["place"] | undefined;

  constructor(host: Screen) {
    this.#host = host;
    this.#rows = new Unfolding(host, 100);
    this.#work = new Work(host, () => host.engine);
  }

  show(sheet: Sheet | undefined): void {
    const line = sheet?.lines[0];
    [this.#sheet, this.#chosen, this.#place] = [sheet, undefined, line && { line, ply: 0 }];
    this.#rows.fold();
    this.#work.stop();
  }

  /** Shows a sheet that the user has asked for, and scrolls to it. */
  async present(sheet: Sheet | undefined): Promise<void> {
    this.show(sheet);
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector(".summary")?.scrollIntoView();
  }

  #choose(row: Row): void {
    const line = this.#sheet?.lines[row.line];
    if (!line) return;
    [this.#chosen, this.#place] = [row, { line, ply: row.ply }];
    this.#host.renderRoot.querySelector("maximin-line")?.reveal();
    void this.#work.run(line.variant, async (call) => {
      if (row.kind !== "dependent" || line.moves.length > 0) return;
      line.moves = (await call("studyUnder", { text: line.fen, drawn: line.drawn })).lines[0]?.moves ?? [];
      this.#place = { line, ply: 0 };
    });
  }

  #row(row: Row): TemplateResult {
    if (row.kind === "heading") return html`<li><h3>${row.label}</h3></li>`;
    return html`<li class="level${row.level} ${row.kind}">
      <button aria-current=${row === this.#chosen} @click=${() => this.#choose(row)}><b>${row.label}</b> <span>${row.text}</span></button>
    </li>`;
  }

  /** `actions` stand beside the summary. */
  render(actions: unknown = nothing): TemplateResult {
    const { summary = "", rows = [] } = this.#sheet ?? {};
    const player = html`<maximin-line .engine=${this.#host.engine} .place=${this.#place}>
      ${this.#work.render()}
      <ul class="verdicts" aria-label="Verdicts">${this.#rows.render(rows, (row) => this.#row(row))}</ul>
    </maximin-line>`;
    return html`<div class="summary"><p role="status">${summary}</p>${actions}</div>${this.#place ? player : nothing}`;
  }
}

/** The buttons of some examples. `takes` says how long one takes, if that is more than a moment. */
export function exampleButtons<Example extends { title: string; takes?: string }>(
  examples: Example[],
  pick: (example: Example) => void,
): TemplateResult {
  return html`<div class="row" role="group" aria-label="Examples">
    <span class="hint">Examples</span>
    ${examples.map((one) => html`<button @click=${() => pick(one)}>${one.title}${one.takes ? html` <small>(${one.takes})</small>` : nothing}</button>`)}
  </div>`;
}

/** Says that an example waits for the user's word. */
export const slowWarning = (action: string): TemplateResult =>
  html`<p class="warning" role="alert">This has six men, and takes some minutes to solve in a browser. Press ${action} to start.</p>`;
