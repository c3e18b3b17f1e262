import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import type { Scene } from "../board/diagram.ts";
import { sketch } from "../board/sketch.ts";
import { fileButton } from "../kit/controls.ts";
import { readText, saveFile } from "../kit/files.ts";
import { counted } from "../kit/words.ts";
import { button } from "../stage/stage.ts";
import { type CourseLesson, course, courseLessons, type Part } from "./course.ts";
import { learn, Page } from "./page.ts";
import { due, fromFile, merge, type Progress, standing, toFile } from "./progress.ts";

/** More than a browser's storage holds. */
const maxProgress = 8 << 20;

function isDone(progress: Progress, { id }: CourseLesson): boolean {
  const score = standing(progress, id);
  return !!score && score.solved === score.total;
}

/** The course's contents, with the student's progress. */
export class CoursePage extends Page {
  /** Each lesson's first position. Only the engine reads those of other boards. */
  readonly #pictures = new Map(courseLessons.map((lesson) => [lesson, this.#picture(lesson)]));

  async #picture({ variant, fen }: CourseLesson): Promise<Scene> {
    const view = variant ? await this.engine.call("view", { variant, fen }).catch(() => undefined) : undefined;
    return { variant, men: view?.men ?? sketch(fen) };
  }

  async #import(file: File): Promise<string> {
    const other = fromFile(await readText(file.stream(), maxProgress));
    if (!this.keep((own) => merge(own, other))) throw new Error("This device did not keep the file's progress.");
    return `Your progress now includes the file's ${counted(other.exercises.length, "exercise")}.`;
  }

  #card(progress: Progress, lesson: CourseLesson): TemplateResult {
    const score = standing(progress, lesson.id);
    const done = isDone(progress, lesson);
    return html`<li><a class="card ${done ? "win" : ""}" href=${learn({ lesson: lesson.id })}>
      <maximin-diagram aria-hidden="true" .scene=${until(this.#pictures.get(lesson))}></maximin-diagram>
      <span><b>${lesson.title}</b>
        ${score ? html`<span class="aside">${done ? "✓ Done" : `${score.solved} of ${counted(score.total, "exercise")}`}</span>` : nothing}</span>
    </a></li>`;
  }

  #part(progress: Progress, { title, about, lessons }: Part, index: number): TemplateResult {
    return html`<section>
      <div class="bar">
        <div><h3><small>${index + 1}</small> ${title}</h3><p class="aside">${about}</p></div>
        <div class="tools"><a class="quiet" aria-label="Worksheet: ${title}"
          href=${learn({ sheet: "1", lesson: lessons.map(({ id }) => id) })}>Worksheet</a></div>
      </div>
      <ul class="lessons">${lessons.map((lesson) => this.#card(progress, lesson))}</ul>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { progress } = this;
    const done = courseLessons.filter((lesson) => isDone(progress, lesson)).length;
    const latest = courseLessons.findIndex(({ id }) => id === progress.lessons.at(-1)?.id);
    const next = [...courseLessons.slice(Math.max(latest, 0)), ...courseLessons].find(
      (lesson) => !isDone(progress, lesson),
    );
    const missed = due(progress, Date.now()).length;
    return html`<div class="hero">
        <h2>The endgame course</h2>
        <p class="lede">${courseLessons.length} short lessons, each with exercises against an opponent that never errs, and that
          looks for the ways in which you might.</p>
        <div class="actions">
          ${next ? html`<a class="action primary" href=${learn({ lesson: next.id })}>${latest < 0 ? "Start" : "Continue"}: ${next.title}</a>` : nothing}
          ${missed > 0 ? html`<a class="action" href="${learn()}&missed">Retry ${counted(missed, "missed exercise")}</a>` : nothing}
        </div>
        ${
          latest < 0
            ? nothing
            : html`<div class="fields"><span class="aside">${done} of ${courseLessons.length} lessons done</span>
              <progress class="meter" aria-label="Lessons done" max=${courseLessons.length} value=${done}></progress></div>`
        }
      </div>
      ${course.map((part, i) => this.#part(progress, part, i))}
      <section class="column">
        <h3>Your progress</h3>
        <p>It stays on this device. Export it to keep a copy, to move it, or to show your coach. Importing adds to what is here.</p>
        <div class="actions">
          ${button("Export progress", () => saveFile("maximin-progress.json", toFile(this.progress), "application/json"))}
          ${fileButton("Import progress", ".json,application/json", (file) => this.attempt(() => this.#import(file)))}
        </div>
        ${this.notice()}
      </section>`;
  }
}
