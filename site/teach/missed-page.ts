import { html, type TemplateResult } from "lit";
import { counted } from "../kit/words.ts";
import { learn, Page } from "./page.ts";
import "./practice.ts";
import type { ExerciseEnd } from "./practice.ts";
import { due } from "./progress.ts";

/** The missed exercises that are due, one after another. */
export class MissedPage extends Page {
  readonly #problems = due(this.progress, Date.now());
  #index = 0;

  #next(): void {
    this.#index++;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const problem = this.#problems[this.#index];
    if (!problem) {
      const left = due(this.progress, Date.now()).length;
      return html`<div class="column"><h2>${left > 0 ? `${counted(left, "exercise")} to try again` : "Nothing is due"}</h2>
        <p class="lede">An exercise comes back until you solve it without a mistake or a hint, and then after one, three and seven days.</p>
        <div class="actions"><a class="action primary" href=${learn()}>Back to the course</a></div>${this.notice()}</div>`;
    }
    return html`<div class="bar"><h2>Missed exercises</h2></div>
      <maximin-practice .engine=${this.engine} .fen=${problem.fen} .variant=${problem.variant} .task=${problem.task}
        @exerciseend=${(event: CustomEvent<ExerciseEnd>) => this.note(problem, event.detail)}>
        <p slot="head" class="aside">${this.#index + 1} of ${this.#problems.length} · ${problem.title}</p>
        <p slot="intro" class="prose">${problem.text}</p>
        <button slot="next" class="action primary" @click=${() => this.#next()}>Next</button>
      </maximin-practice>
      <div class="tools foot"><button class="quiet" @click=${() => this.#next()}>Skip</button></div>
      ${this.notice()}`;
  }
}
