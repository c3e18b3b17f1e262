import { html, nothing, type TemplateResult } from "lit";
import { offerEmbed } from "../embed/offer.ts";
import type { Catalogue } from "../engine/protocol.ts";
import { endingSelect, games } from "../kit/controls.ts";
import { linkWith } from "../link.ts";
import { drawProblem, drillAt, kinds } from "./drill.ts";
import type { Problem } from "./lesson.ts";
import { learn, navigate, Page } from "./page.ts";
import "./practice.ts";
import type { ExerciseEnd } from "./practice.ts";

/** Drills to begin with: what they are called, and their addresses' parameters. */
const suggestions = [
  ["Rook mates in 5", "win", "KRvK", "5"],
  ["King and pawn: the only move to win", "only-win", "KPvK"],
  ["King and pawn: the only move to draw", "only-draw", "KPvK"],
  ["Pawn against pawn: the only move to win", "only-win", "KPvKP"],
  ["Rook against pawn: the only move to win", "only-win", "KRvKP"],
  ["Knight against rook: hold the draw", "draw", "KRvKN"],
  ["Queen against rook: mate in 12", "win", "KQvKR", "12"],
  ["Bishop and knight: mate in 20", "win", "KBNvK", "20"],
];

/** Endless positions of one ending, or the form that chooses it. */
export class DrillsPage extends Page {
  readonly #drill = drillAt(this.query);
  #variant = this.#drill?.variant ?? (this.query.get("variant") || "chess");
  #kind: string = this.#drill?.kind ?? "win";
  #endings: Catalogue["endings"] = [];
  #ending = "KRvK";
  #problem: Problem | undefined;
  /** For each position that has ended, whether it was solved at the first try without help. */
  readonly #results = new Map<Problem, boolean>();

  constructor() {
    super();
    if (this.#drill) this.#draw();
    else this.#list();
  }

  #list(): void {
    void this.work.run(this.#variant, async (call) => {
      this.#endings = (await call("catalogue", {})).endings;
      if (!this.#endings.some(({ name }) => name === this.#ending)) this.#ending = this.#endings[0]?.name ?? "";
    });
  }

  #draw(): void {
    const drill = this.#drill;
    void this.work.run(drill?.variant, async (call) => {
      this.#problem = drill && (await drawProblem(call, drill));
    });
  }

  #ended(problem: Problem, end: ExerciseEnd): void {
    if (!this.#results.has(problem)) this.#results.set(problem, end.solved && end.mistakes + end.hints === 0);
    // Drills are endless, so only the misses are worth keeping.
    if (!this.#results.get(problem)) this.note(problem, end);
    this.requestUpdate();
  }

  #form(): TemplateResult {
    const start = (field: (name: string) => string): undefined => {
      navigate(learn({ drills: field("kind"), variant: this.#variant, ending: this.#ending, depth: field("depth") }));
    };
    const value = (event: Event): string => (event.target as HTMLSelectElement).value;
    const choose = (ending: string): void => {
      this.#ending = ending;
      this.requestUpdate();
    };
    return html`<div class="column">
      <h2>Drills</h2>
      <p class="lede">Fresh positions for as long as you like, drawn from the tables. Those that you miss come back in the course.</p>
      <form class="card fields" @submit=${this.submit(start)}>
        <label class="stack">Game<select @change=${(event: Event) => {
          this.#variant = value(event);
          this.#list();
        }}>
          ${games.map(([game, name]) => html`<option value=${game} ?selected=${game === this.#variant}>${name}</option>`)}
        </select></label>
        <div class="stack wide">${endingSelect(this.#endings, this.#ending, choose)}</div>
        <label class="stack wide">Task<select name="kind" @change=${(event: Event) => {
          this.#kind = value(event);
          this.requestUpdate();
        }}>${Object.entries(kinds).map(([kind, { label }]) => html`<option value=${kind}>${label}</option>`)}</select></label>
        <label class="stack">Moves to mate<input name="depth" type="number" min="1" max="999" placeholder="Any" ?disabled=${this.#kind !== "win"}></label>
        <button class="action primary">Start</button>
      </form>
      ${this.work.render()}
      <h3>Suggestions</h3>
      <div class="actions">${suggestions.map(
        ([label, drills, ending, depth]) =>
          html`<a class="action" href=${learn({ drills, ending, depth })}>${label}</a>`,
      )}</div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const [drill, problem] = [this.#drill, this.#problem];
    if (!drill) return this.#form();
    const embed = ({ variant, fen, task: { student: side, goal, moves } }: Problem): Promise<undefined> =>
      offerEmbed(() => [{ label: "This exercise", attributes: { mode: "practice", variant, fen, side, goal, moves } }]);
    const clean = [...this.#results.values()].filter(Boolean).length;
    const score = this.#results.size > 0 ? `${clean} of ${this.#results.size} at the first try` : "The first position";
    return html`<div class="bar"><h2>${drill.ending}: ${kinds[drill.kind].label}</h2></div>
      ${this.work.render()}
      ${
        problem
          ? html`<maximin-practice .engine=${this.engine} .fen=${problem.fen} .variant=${problem.variant} .task=${problem.task}
            @exerciseend=${(event: CustomEvent<ExerciseEnd>) => this.#ended(problem, event.detail)}>
            <p slot="head" class="aside">${this.work.busy ? "Drawing a position…" : score}</p>
            <p slot="intro" class="prose">${problem.text}</p>
            <button slot="next" class="action primary" @click=${() => this.#draw()}>Next position</button>
          </maximin-practice>`
          : this.work.busy
            ? html`<p class="aside" role="status">Drawing a position…</p>`
            : nothing
      }
      <div class="tools foot">
        <button class="quiet" @click=${() => this.#draw()}>Skip</button>
        <a class="quiet" href="${learn({ variant: drill.variant })}&drills">Another drill</a>
        <a class="quiet" href=${linkWith({ sheet: "1" })}>Worksheet</a>
        ${this.tool("Copy link", () => this.copyLink(location.href))}
        ${problem ? this.tool("Embed", () => embed(problem)) : nothing}
        ${problem ? this.diagramTool(drill.ending) : nothing}
      </div>
      ${this.notice()}`;
  }
}
