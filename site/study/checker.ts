import { html, nothing, type TemplateResult } from "lit";
import { saveFile } from "../page/save.ts";
import type { Screen } from "../page/screen.ts";
import { Desk } from "./desk.ts";
import type { ListedStudy, Sheet } from "./protocol.ts";

interface Study extends ListedStudy {
  sheet?: Sheet;
}

const pgnType = "application/x-chess-pgn";

/** The study checker, for one study or a file of many. */
export class Checker {
  readonly #desk: Desk;
  #text = "";
  #examples: ListedStudy[] | undefined;
  #studies: Study[] = [];
  #shown: Study | undefined;
  /** A slow example that waits for the user's word. */
  #offered: ListedStudy | undefined;

  constructor(host: Screen) {
    this.#desk = new Desk(host);
  }

  async #listExamples(): Promise<void> {
    this.#examples = [];
    await this.#desk.run(async (engine) => {
      this.#examples = await engine.call("studyExamples", {});
    });
  }

  #pick(example: ListedStudy): void {
    this.#text = example.pgn;
    this.#offered = example.slow ? example : undefined;
    if (example.slow) this.#desk.host.requestUpdate();
    else this.#check();
  }

  async #open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) this.#check(file);
  }

  /** Judges the games of a file, or else of the box. One that fails does not stop the rest. */
  #check(file?: File): void {
    this.#offered = undefined;
    const variant = this.#desk.host.query.get("variant") ?? undefined;
    void this.#desk.run(async (engine, options) => {
      const text = (await file?.text()) ?? this.#text;
      const studies: Study[] = await engine.call("studyList", { text, variant }, { signal: options.signal });
      this.#studies = studies;
      this.#show(undefined);
      for (const [index, study] of studies.entries()) {
        if (study.error) continue;
        this.#desk.stage = studies.length > 1 ? `Study ${index + 1} of ${studies.length}. ` : "";
        if (study.slow) this.#desk.stage += "With six men, this takes minutes. ";
        this.#desk.host.requestUpdate();
        try {
          study.sheet = await engine.call("studyCheck", { text: study.pgn }, options);
          if (!this.#shown) this.#show(study);
        } catch (error) {
          options.signal.throwIfAborted();
          study.error = (error as Error).message;
        }
      }
      if (studies.length === 1 && studies[0]?.error) throw new Error(studies[0].error);
    });
  }

  #show(study: Study | undefined): void {
    this.#shown = study;
    this.#desk.show(study?.sheet);
  }

  /** A game that was read but not judged goes out as it came. */
  #export(): void {
    const games = this.#studies.map((study) => study.sheet?.pgn ?? study.pgn).filter(Boolean);
    saveFile("annotated.pgn", games.join("\n"), pgnType);
  }

  #batch(): unknown {
    if (this.#studies.length < 2) return nothing;
    const unread = this.#studies.filter((study) => !study.pgn).length;
    const row = (study: Study): TemplateResult =>
      html`<li class=${study.error ? "throws" : ""}>
        <button aria-current=${study === this.#shown} aria-disabled=${!study.sheet} @click=${() => study.sheet && this.#show(study)}>
          <b>${study.title}</b> <span>${study.error || (study.sheet?.summary ?? "Not judged yet.")}</span>
        </button>
      </li>`;
    return html`<ul class="batch card" aria-label="Studies">${this.#studies.map(row)}</ul>
      ${unread > 0 ? html`<p class="hint">The export leaves out what could not be read: ${unread} of the ${this.#studies.length} games.</p>` : nothing}`;
  }

  render(): TemplateResult {
    if (!this.#examples) void this.#listExamples();
    const actions = html`<div class="row"><button @click=${() => this.#export()}>Export annotated PGN</button></div>`;
    return html`<p class="lead">Is each move of a study the only one? Every other win is a <b>time-waster</b> if the defender can
        force it back into the line so far, a <b>converging dual</b> if he can force it into the line later on, and otherwise a
        <b>dual</b>.</p>
      <div class="form card">
        <textarea rows="4" aria-label="PGN of one or many studies" placeholder="Paste the PGN of one or many studies"
          spellcheck="false" autocapitalize="off" autocomplete="off" .value=${this.#text}
          @input=${(event: Event) => {
            this.#text = (event.target as HTMLTextAreaElement).value;
            this.#desk.host.requestUpdate();
          }}></textarea>
        <div class="row">
          <button class="primary" @click=${() => this.#check()}>Check</button>
          <button @click=${() => this.#desk.host.renderRoot.querySelector<HTMLElement>("[type=file]")?.click()}>Open a file</button>
          <input type="file" hidden accept=".pgn,.txt,${pgnType}" @change=${(event: Event) => this.#open(event.target as HTMLInputElement)}>
        </div>
        <div class="row" role="group" aria-label="Examples">
          <span class="hint">Examples</span>
          ${this.#examples?.map(
            (example) =>
              html`<button @click=${() => this.#pick(example)}>${example.title}${example.slow ? html` <small>(minutes)</small>` : nothing}</button>`,
          )}
        </div>
        ${this.#offered ? html`<p class="warning" role="alert">This study has six men, and takes some minutes to solve in a browser. Press Check to start.</p>` : nothing}
        ${this.#desk.renderWork()}
      </div>
      ${this.#batch()}
      ${this.#desk.renderSheet(this.#desk.sheet ? actions : nothing)}`;
  }
}
