import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../engine/protocol.ts";
import { colorNames } from "../explorer/verdict.ts";
import { button } from "../stage/stage.ts";
import type { Call } from "../stage/work.ts";
import { course } from "./course.ts";
import { drawProblem, drillAt, kinds } from "./drill.ts";
import { type Problem, problemsOf } from "./lesson.ts";
import { Page } from "./page.ts";
import type { AnswerKey } from "./protocol.ts";
import { lessonsAt } from "./source.ts";
import { toLesson } from "./tree.ts";

/** The positions on a drill's worksheet: a page of them. */
const drilled = 6;
/** The most moves that an answer lists. */
const listed = 5;

interface Item extends Problem {
  view: View;
  answer?: AnswerKey;
}

function answerWords({ verdict, keeping, moves }: AnswerKey): string {
  const first = keeping.slice(0, listed).join(", ") + (keeping.length > listed ? " and others" : "");
  if (keeping.length === 1) return `${verdict}. Only ${first} does it.`;
  if (verdict.startsWith("Draw")) return `${verdict}. ${keeping.length} of ${moves} moves hold: ${first}.`;
  return `${verdict}. Best is ${keeping[0]}; ${keeping.length} of ${moves} moves keep the result.`;
}

/** The exercises of some lessons or of a drill, to print. */
export class SheetPage extends Page {
  readonly #drill = drillAt(this.query);
  #title = "Worksheet";
  #items: Item[] | undefined;
  #answers = false;

  constructor() {
    super();
    this.#fill();
  }

  async #problems(call: Call, signal: AbortSignal): Promise<Problem[]> {
    const drill = this.#drill;
    const problems: Problem[] = [];
    if (drill) {
      this.#title = `${drill.ending}: ${kinds[drill.kind].label}`;
      while (problems.length < drilled) problems.push(await drawProblem(call, drill));
      return problems;
    }
    const texts = await lessonsAt(location.href, signal);
    const part = course.find(({ lessons }) => texts.every((text) => lessons.some(({ pgn }) => pgn === text)));
    for (const text of texts) {
      const { title, chapters } = toLesson(await call("lessonRead", { text }));
      this.#title = texts.length > 1 ? (part?.title ?? "Endgame exercises") : title;
      problems.push(...chapters.flatMap(problemsOf));
    }
    return problems;
  }

  /** The answers need the tables, and so are fetched only when they are wanted. */
  #fill(): void {
    void this.work.run(undefined, async (call, signal) => {
      const look = async (problem: Problem): Promise<Item> => ({ ...problem, view: await call("view", problem) });
      this.#items ??= await Promise.all((await this.#problems(call, signal)).map(look));
      document.title = `${this.#title} · maximin`;
      for (const item of this.#answers ? this.#items : [])
        item.answer ??= await call("practiceAnswer", { fen: item.fen, variant: item.variant });
    });
  }

  #item({ variant, view, task, text }: Item, index: number): TemplateResult {
    const student = task.student ?? view.turn;
    const goal = task.goal === "mate" ? "win" : task.goal;
    const aim = !goal ? "" : student === view.turn ? ` and ${goal}` : `, ${colorNames[student]} to ${goal}`;
    return html`<li>
      <maximin-diagram .scene=${{ variant, men: view.men, flipped: student === "black" }}></maximin-diagram>
      <p><b>${index + 1}. ${colorNames[view.turn]} to play${aim}.</b> ${text}</p>
      <div class="blank"></div><div class="blank"></div>
    </li>`;
  }

  protected override render(): TemplateResult {
    const items = this.#items;
    const toggle = (event: Event): void => {
      this.#answers = (event.target as HTMLInputElement).checked;
      this.#fill();
    };
    return html`<div class="unprinted">
        <div class="actions">
          ${button("Print", () => print(), { primary: true, enabled: !!items?.[0] && !this.work.busy })}
          <label><input type="checkbox" @change=${toggle}>With answers, on a page of their own</label>
        </div>
        ${this.work.render()}
      </div>
      <div class="sheet">
        <h2>${this.#title}</h2>
        <p class="pupil"><span>Name</span><span>Date</span></p>
        ${items ? nothing : html`<p role="status">${this.work.busy ? "Setting the exercises…" : ""}</p>`}
        ${items?.length === 0 ? html`<p>This lesson has no exercises.</p>` : html`<ol class="problems">${items?.map((item, i) => this.#item(item, i))}</ol>`}
        ${
          this.#answers
            ? html`<section class="answers"><h3>Answers</h3>
              <ol>${items?.map(({ answer }, i) => html`<li><b>${i + 1}.</b> ${answer ? answerWords(answer) : "…"}</li>`)}</ol></section>`
            : nothing
        }
      </div>`;
  }
}
