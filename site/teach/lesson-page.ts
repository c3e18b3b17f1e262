import { html, nothing, type TemplateResult } from "lit";
import { offerEmbed } from "../embed/offer.ts";
import { icon } from "../explorer/icons.ts";
import { savePGN } from "../kit/files.ts";
import { linkTo, linkWith } from "../link.ts";
import { courseLessons } from "./course.ts";
import { addDraft } from "./drafts.ts";
import "./lesson.ts";
import type { LessonLoad, LessonStep, Problem } from "./lesson.ts";
import { learn, navigate, Page } from "./page.ts";
import { entryOf, keyOf, opened } from "./progress.ts";
import { pgnAddress } from "./share.ts";
import { lessonsAt } from "./source.ts";

/** A lesson of the course or of a teacher's, with what a teacher can do with it. */
export class LessonPage extends Page {
  readonly #index = courseLessons.findIndex(({ id }) => id === this.param("lesson"));
  readonly #chapter = Math.max(0, Math.trunc(Number(this.query.get("chapter")) || 1) - 1);
  #pgn: string | undefined;
  #title = courseLessons[this.#index]?.title ?? "Lesson";
  #step: LessonStep | undefined;

  constructor() {
    super();
    void this.work.run(undefined, async (_, signal) => {
      [this.#pgn] = await lessonsAt(location.href, signal);
    });
  }

  #loaded({ title, problems }: LessonLoad): void {
    const id = courseLessons[this.#index]?.id;
    this.#title = title;
    document.title = `${title} · maximin`;
    if (id) this.keep((progress) => opened(progress, id, problems));
  }

  #stepped(step: LessonStep): void {
    this.#step = step;
    this.choose({ chapter: step.chapter > 0 ? String(step.chapter + 1) : undefined });
  }

  readonly #isSolved = (problem: Problem): boolean => !!entryOf(this.progress, keyOf(problem))?.solved;

  #tools(pgn: string, { variant, fen }: LessonStep): TemplateResult {
    const title = this.#title;
    const [lesson, src] = [courseLessons[this.#index]?.id, this.query.get("url")];
    const source = lesson ? { lesson } : src ? { src: pgnAddress(src, location.href).href } : { pgn };
    const act = (deed: () => unknown) => (): undefined => void deed();
    return html`<div class="tools foot">
      ${this.tool(
        "Present",
        act(() => this.renderRoot.querySelector("maximin-lesson")?.present()),
      )}
      <a class="quiet" href=${linkWith({ sheet: "1", chapter: undefined })}>Worksheet</a>
      ${this.diagramTool(title)}
      ${this.tool("Copy link", () => this.copyLink(location.href))}
      ${this.tool("Embed", () => offerEmbed(() => [{ label: "This lesson", attributes: { mode: "lesson", ...source } }]))}
      ${this.tool(
        "Save PGN",
        act(() => savePGN(title, pgn)),
      )}
      ${this.tool(
        "Edit a copy",
        act(() => navigate(learn({ edit: addDraft(title, pgn) }))),
      )}
      <a class="quiet" href=${linkTo({ variant, fen })}>Explore this position</a>
    </div>`;
  }

  protected override render(): TemplateResult {
    const next = this.#index < 0 ? undefined : courseLessons[this.#index + 1];
    const pgn = this.#pgn;
    const [back, where] = this.query.has("lesson") ? [learn(), "The course"] : [`${learn()}&teach`, "Your lessons"];
    return html`<div class="bar lesson">
        <a class="up" href=${back} aria-label=${where} title=${where}>${icon("back")}</a><h2>${this.#title}</h2>
      </div>
      ${this.work.render()}
      ${
        pgn === undefined
          ? nothing
          : html`<maximin-lesson .engine=${this.engine} .pgn=${pgn} .chapter=${this.#chapter} .solved=${this.#isSolved}
            @lessonload=${(event: CustomEvent<LessonLoad>) => this.#loaded(event.detail)}
            @lessonstep=${(event: CustomEvent<LessonStep>) => this.#stepped(event.detail)}
            @lessonexercise=${({ detail }: HTMLElementEventMap["lessonexercise"]) => this.note(detail.problem, detail)}>
            ${next ? html`<a slot="end" class="action primary" href=${learn({ lesson: next.id })}>Next lesson: ${next.title}</a>` : nothing}
          </maximin-lesson>`
      }
      ${pgn !== undefined && this.#step ? this.#tools(pgn, this.#step) : nothing}
      ${this.notice()}`;
  }
}
