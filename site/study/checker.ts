import { html, nothing, type TemplateResult } from "lit";
import { Unfolding } from "../kit/controls.ts";
import { savePGN } from "../kit/files.ts";
import { PGNBox } from "../kit/paste.ts";
import type { Screen } from "../kit/screen.ts";
import { grouped, messageOf } from "../kit/words.ts";
import { type Call, Work } from "../stage/work.ts";
import { Desk, exampleButtons, slowWarning } from "./desk.ts";
import type { ListedStudy, Sheet } from "./protocol.ts";

interface Study extends ListedStudy {
  sheet?: Sheet;
}

/** The study checker, for one study or a file of many. */
export class Checker {
  readonly #host: Screen;
  readonly #desk: Desk;
  readonly #work: Work;
  readonly #listing: Work;
  readonly #rows: Unfolding;
  readonly #box = new PGNBox((read) => this.#check(read));
  #examples: ListedStudy[] | undefined;
  #studies: Study[] = [];
  #shown: Study | undefined;
  /** What the work is at, such as "Checking study 2 of 5". */
  #stage = "";
  /** Whether a slow example waits for the user's word. */
  #offered = false;

  constructor(host: Screen) {
    this.#host = host;
    this.#desk = new Desk(host);
    this.#work = new Work(host, () => host.engine);
    this.#listing = new Work(host, () => host.engine);
    this.#rows = new Unfolding(host, 100);
  }

  #listExamples(): void {
    this.#examples = [];
    void this.#listing.run(undefined, async (call) => {
      this.#examples = await call("studyExamples", {});
    });
  }

  #pick({ pgn, slow }: ListedStudy): void {
    [this.#box.text, this.#offered] = [pgn, slow];
    if (slow) this.#host.requestUpdate();
    else this.#box.send();
  }

  #check(read: () => Promise<string>): void {
    [this.#offered, this.#stage] = [false, "Reading the PGN"];
    void this.#work.run(this.#host.param("variant"), async (call, signal) => {
      this.#studies = await call("studyList", { text: await read() });
      this.#rows.fold();
      this.#show(undefined);
      await this.#judge(call, signal);
    });
  }

  /** Judges the studies that are left. One that fails does not stop the rest. */
  async #judge(call: Call, signal: AbortSignal): Promise<void> {
    const studies = this.#studies;
    for (const [index, study] of studies.entries()) {
      if (study.error || study.sheet) continue;
      this.#stage =
        studies.length > 1
          ? `Checking study ${grouped(index + 1)} of ${grouped(studies.length)}`
          : "Checking the study";
      if (study.slow) this.#stage += ". With six men, this takes minutes";
      try {
        study.sheet = await call("studyCheck", { text: study.pgn });
        if (!this.#shown) this.#show(study);
      } catch (error) {
        signal.throwIfAborted();
        study.error = messageOf(error);
      }
    }
    if (studies.length === 1 && studies[0]?.error) throw new Error(studies[0].error);
  }

  #show(study: Study | undefined): void {
    this.#shown = study;
    if (study && this.#studies.length === 1) void this.#desk.present(study.sheet);
    else this.#desk.show(study?.sheet);
  }

  /** A game that was read but not judged goes out as it came. */
  #export(): void {
    const games = this.#studies.map((study) => study.sheet?.pgn ?? study.pgn).filter(Boolean);
    savePGN("annotated", games.join("\n"));
  }

  #batch(): unknown {
    const studies = this.#studies;
    if (studies.length < 2) return nothing;
    const unread = studies.filter((study) => !study.pgn).length;
    const stopped = !this.#work.busy && studies.some((study) => !study.error && !study.sheet);
    const resume = (): unknown => this.#work.run(undefined, (call, signal) => this.#judge(call, signal));
    const row = (study: Study): TemplateResult =>
      html`<li class=${study.error ? "throws" : ""}>
        <button aria-current=${study === this.#shown} aria-disabled=${!study.sheet} @click=${() => study.sheet && this.#show(study)}>
          <b>${study.title}</b> <span>${study.error || (study.sheet?.summary ?? "Not judged yet.")}</span>
        </button>
      </li>`;
    return html`<ul class="verdicts batch card" aria-label="Studies">${this.#rows.render(studies, row)}</ul>
      ${stopped ? html`<div class="actions"><button class="action" @click=${resume}>Check the rest</button></div>` : nothing}
      ${unread > 0 ? html`<p class="hint">The export leaves out what could not be read: ${unread} of the ${grouped(studies.length)} games.</p>` : nothing}`;
  }

  render(): TemplateResult {
    if (!this.#examples) this.#listExamples();
    const examples = this.#examples?.map((one) => ({ ...one, takes: one.slow ? "minutes" : "" })) ?? [];
    return html`<p class="lede">Is each move of a study the only one? Every other win is a <b>time-waster</b> if the defender can
        force it back into the line so far, a <b>converging dual</b> if he can force it into the line later on, and otherwise a
        <b>dual</b>.</p>
      <div class="form card">
        ${this.#box.render("One study or many, in PGN", "Check", 3)}
        ${exampleButtons(examples, (example) => this.#pick(example))}${this.#listing.render()}
        ${this.#offered ? slowWarning("Check") : nothing}
        ${this.#work.meter(this.#stage)}${this.#work.alert()}
      </div>
      ${this.#batch()}
      ${this.#desk.render(this.#shown ? html`<button class="action" @click=${() => this.#export()}>Export annotated PGN</button>` : nothing)}`;
  }
}
