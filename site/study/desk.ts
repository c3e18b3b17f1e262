import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../engine/engine.ts";
import type { CallOptions } from "../engine/peer.ts";
import type { Report } from "../engine/protocol.ts";
import type { Screen } from "../page/screen.ts";
import { Player } from "./player.ts";
import type { Row, Sheet } from "./protocol.ts";

/** How many rows of a sheet show at first, and how many more each time. */
const page = 100;

export type Work = (engine: Engine, options: CallOptions<Report> & { signal: AbortSignal }) => Promise<unknown>;

/** What the tools share: one job at a time with its progress, and a sheet of verdicts beside a board. */
export class Desk {
  readonly host: Screen;
  readonly player: Player;
  /** Stands before the progress, such as "Study 2 of 5". */
  stage = "";
  #job: AbortController | undefined;
  #progress: Report["solving"];
  #problem = "";
  #stopped = false;
  #sheet: Sheet | undefined;
  #chosen: Row | undefined;
  #rows = page;

  constructor(host: Screen) {
    this.host = host;
    this.player = new Player(host);
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  get sheet(): Sheet | undefined {
    return this.#sheet;
  }

  /** Runs some work in place of any that is in hand. */
  async run(work: Work): Promise<void> {
    this.#job?.abort();
    const job = new AbortController();
    [this.#job, this.#progress, this.#problem, this.#stopped, this.stage] = [job, undefined, "", false, ""];
    this.host.requestUpdate();
    const onProgress = ({ solving }: Report): void => {
      this.#progress = solving;
      this.host.requestUpdate();
    };
    try {
      await work(await this.host.engine(), { signal: job.signal, onProgress });
    } catch (error) {
      if (!job.signal.aborted) this.#problem = (error as Error).message;
    }
    if (this.#job === job) this.#job = undefined;
    this.host.requestUpdate();
  }

  #cancel(): void {
    this.#job?.abort();
    [this.#job, this.#stopped] = [undefined, true];
    this.host.requestUpdate();
  }

  show(sheet: Sheet | undefined): void {
    [this.#sheet, this.#chosen, this.#rows] = [sheet, undefined, page];
    void this.player.show(sheet?.lines[0]);
  }

  async #choose(row: Row): Promise<void> {
    const line = this.#sheet?.lines[row.line];
    this.#chosen = row;
    await this.player.show(line, row.ply);
    this.host.renderRoot.querySelector(".player")?.scrollIntoView({ block: "nearest" });
    if (row.kind !== "dependent" || !line || line.moves.length > 0) return;
    await this.run(async (engine, options) => {
      const { fen, drawn, variant } = line;
      line.moves = (await engine.call("studyUnder", { text: fen, drawn, variant }, options)).lines[0]?.moves ?? [];
    });
  }

  #row(row: Row): TemplateResult {
    if (row.kind === "heading") return html`<li><h3>${row.label}</h3></li>`;
    return html`<li class="level${row.level} ${row.kind}">
      <button aria-current=${row === this.#chosen} @click=${() => this.#choose(row)}><b>${row.label}</b> <span>${row.text}</span></button>
    </li>`;
  }

  /** The progress, or why the work ended. */
  renderWork(): TemplateResult {
    const { text = "Working", share } = this.#progress ?? {};
    return html`${this.#problem && html`<p class="warning" role="alert">${this.#problem}</p>`}
      <p class="hint" aria-live="polite">${this.#stopped ? "Cancelled." : ""}</p>
      ${
        this.busy
          ? html`<div class="work">
              <div class="row">
                <progress aria-label="Progress" value=${share || nothing}></progress>
                <button @click=${() => this.#cancel()}>Cancel</button>
              </div>
              <p class="hint">${this.stage}${text}</p>
            </div>`
          : nothing
      }`;
  }

  /** The sheet and the board, with anything that a tool puts under the summary. */
  renderSheet(actions: unknown = nothing): TemplateResult {
    const { summary = "", rows = [] } = this.#sheet ?? {};
    const more = (): void => {
      this.#rows += page;
      this.host.requestUpdate();
    };
    return html`<p class="summary" role="status">${summary}</p>
      <div class="desk">
        ${this.player.render()}
        <div class="verdicts">
          ${actions}
          <ul aria-label="Verdicts" @keydown=${(event: KeyboardEvent) => this.player.key(event)}>
            ${rows.slice(0, this.#rows).map((row) => this.#row(row))}
          </ul>
          ${rows.length > this.#rows ? html`<div class="row"><button @click=${more}>Show more</button></div>` : nothing}
        </div>
      </div>`;
  }
}
