import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { offerEmbed } from "../embed/offer.ts";
import { savePGN } from "../kit/files.ts";
import { drafts, saveDraft } from "./drafts.ts";
import "./editor.ts";
import { counted, messageOf } from "../kit/words.ts";
import { MoveNode } from "../stage/node.ts";
import { button } from "../stage/stage.ts";
import { lessonLink, navigate, Page } from "./page.ts";
import type { LessonRecord, LessonReport } from "./protocol.ts";
import { type Lesson, toLesson, toRecord } from "./tree.ts";

/** The number of changes that can be undone. */
const undoDepth = 100;

const saving = "Saving…";

/** The editor of one of the lessons on this device, which it keeps after every change. */
export class EditorPage extends Page {
  readonly #id = this.query.get("edit") ?? "";
  #lesson: Lesson | undefined;
  #index = 0;
  /** Whether a position is being set up for a new chapter. */
  #adding = false;
  #variant = "chess";
  #report: LessonReport | undefined;
  /** The lesson after each change, the present last. */
  readonly #history: LessonRecord[] = [];
  /** The PGN that this page last read or wrote, by which it knows another tab's change. */
  #kept: string | undefined;
  #state = "";
  /** Makes the browser ask before it closes a page whose last change is not kept. */
  readonly #hold = (event: Event): unknown => this.isConnected && event.preventDefault();

  constructor() {
    super();
    void this.work.run(undefined, async (call) => {
      let draft: { title: string; pgn: string } | undefined;
      try {
        draft = drafts().find(({ id }) => id === this.#id);
      } catch (error) {
        this.say(`This device cannot keep the lesson, so save its PGN before you leave. ${messageOf(error)}`);
      }
      const record = draft?.pgn
        ? await call("lessonRead", { text: draft.pgn })
        : { title: draft?.title ?? "My lesson", chapters: [] };
      this.#kept = draft?.pgn;
      this.#history.push(structuredClone(record));
      this.#lesson = toLesson(record);
    });
  }

  async #pgn(record: LessonRecord): Promise<string> {
    return record.chapters[0] ? this.engine.call("lessonWrite", record) : "";
  }

  #changed(lesson: Lesson): void {
    this.#history.push(structuredClone(toRecord(lesson)));
    this.#history.splice(0, this.#history.length - undoDepth - 1);
    void this.#save();
  }

  /** Saves one change at a time: those that come meanwhile are saved together after it. */
  async #save(): Promise<void> {
    const record = this.#history.at(-1);
    this.#report = undefined;
    this.requestUpdate();
    if (!record || this.#state === saving) return;
    this.#state = saving;
    addEventListener("beforeunload", this.#hold);
    try {
      const pgn = await this.#pgn(record);
      const stored = drafts().find(({ id }) => id === this.#id);
      // What another tab has written to this lesson meanwhile is kept beside it.
      if (stored && stored.pgn !== this.#kept)
        saveDraft({ ...stored, id: `${stored.id}-${Date.now()}`, title: `${stored.title} (from another tab)` });
      saveDraft({ id: this.#id, title: record.title, pgn });
      [this.#kept, this.#state] = [pgn, "Saved on this device"];
      removeEventListener("beforeunload", this.#hold);
      this.say("");
    } catch (error) {
      this.#state = "Not saved";
      this.say(`The lesson is not saved on this device. ${messageOf(error)}`);
    }
    if (record !== this.#history.at(-1)) await this.#save();
  }

  #undo(): void {
    this.#history.pop();
    const record = this.#history.at(-1);
    if (record) this.#lesson = toLesson(structuredClone(record));
    this.#index = Math.max(0, Math.min(this.#index, (record?.chapters.length ?? 0) - 1));
    void this.#save();
  }

  async #addChapter(lesson: Lesson): Promise<undefined> {
    const board = this.renderRoot.querySelector("maximin-board");
    const variant = board?.variant || "chess";
    const { fen, faults, turn } = await this.engine.call("view", { variant, fen: board?.fen ?? "" });
    if (faults[0]) throw new Error(`The position is illegal. ${faults[0].text}`);
    const title = `Chapter ${lesson.chapters.length + 1}`;
    this.#index =
      lesson.chapters.push({ title, variant, orientation: turn, tags: [], result: "*", root: new MoveNode(fen) }) - 1;
    [this.#adding, this.#variant] = [false, variant];
    this.#changed(lesson);
  }

  #turnTo(index: number, adding = false): void {
    [this.#index, this.#adding] = [index, adding];
    this.requestUpdate();
  }

  /** Moves the chapter on show to another place, or with none deletes it. */
  #shift(lesson: Lesson, to?: number): void {
    const moved = lesson.chapters.splice(this.#index, 1);
    if (to !== undefined) lesson.chapters.splice(to, 0, ...moved);
    this.#index = to ?? Math.max(0, this.#index - 1);
    this.#changed(lesson);
  }

  #check(lesson: Lesson): void {
    const record = this.#history.at(-1);
    void this.work.run(undefined, async (call) => {
      const report = await call("lessonCheck", toRecord(lesson));
      if (record === this.#history.at(-1)) this.#report = report;
    });
  }

  async #showFault(lesson: Lesson, chapter: number, index: number): Promise<void> {
    this.#turnTo(chapter);
    await this.updateComplete;
    const [editor, node] = [
      this.renderRoot.querySelector("maximin-chapter-editor"),
      lesson.chapters[chapter]?.root.all[index],
    ];
    await editor?.updateComplete;
    if (node) editor?.goTo(node);
    editor?.focus();
  }

  #findings(lesson: Lesson, { moves, claims, exercises, beyond, faults }: LessonReport): TemplateResult {
    return html`<div class="note ${faults[0] ? "loss" : "win"}">
      <p><b>${faults[0] ? `${counted(faults.length, "fault")}.` : "The tables agree."}</b>
        Checked: ${counted(moves, "move")}, ${counted(claims, "stated result")} and ${counted(exercises, "exercise")}.
        ${beyond > 0 ? `Beyond the tables, and not checked: ${counted(beyond, "position")}.` : ""}</p>
      ${faults.map(
        ({ chapter, node, text }) =>
          html`<p>${text} <button class="quiet" @click=${() => this.#showFault(lesson, chapter, node)}>Go there</button></p>`,
      )}
    </div>`;
  }

  #setUp(lesson: Lesson): TemplateResult {
    const last = lesson.chapters[this.#index];
    return html`<div class="bar">
        <p class="lede">Set up, paste or play to the position in which the chapter starts.</p>
        <div class="actions">
          ${button("Start the chapter here", () => this.attempt(() => this.#addChapter(lesson)), { primary: true })}
          ${last ? button("Cancel", () => this.#turnTo(this.#index)) : nothing}
        </div>
      </div>
      <maximin-board tools variant=${last?.variant ?? this.#variant} tables=${this.tables ?? nothing}
        fen=${last?.root.fen ?? nothing}></maximin-board>`;
  }

  #editor(lesson: Lesson): TemplateResult {
    const index = this.#index;
    const withPGN = (use: (pgn: string) => Promise<string | undefined>) => async () =>
      use(await this.#pgn(toRecord(lesson)));
    const save = async (pgn: string): Promise<undefined> => void savePGN(lesson.title, pgn);
    return html`${keyed(
      index,
      html`<maximin-chapter-editor .engine=${this.engine} .chapter=${lesson.chapters[index]}
        @edit=${() => this.#changed(lesson)}></maximin-chapter-editor>`,
    )}
      <div class="tools foot">
        ${this.tool(
          "Preview",
          withPGN(async (pgn) => void navigate(await lessonLink(pgn))),
        )}
        <button class="quiet" @click=${() => this.#check(lesson)}>Check against the tables</button>
        ${this.tool("Save PGN", withPGN(save))}
        ${this.tool(
          "Copy link",
          withPGN(async (pgn) => this.copyLink(await lessonLink(pgn))),
        )}
        ${this.tool(
          "Embed",
          withPGN((pgn) => offerEmbed(() => [{ label: "This lesson", attributes: { mode: "lesson", pgn } }])),
        )}
        ${this.diagramTool(lesson.chapters[index]?.title ?? "")}
        ${index > 0 ? html`<button class="quiet" @click=${() => this.#shift(lesson, index - 1)}>Move chapter up</button>` : nothing}
        <button class="quiet" @click=${() => this.#shift(lesson)}>Delete chapter</button>
      </div>`;
  }

  protected override render(): TemplateResult {
    const lesson = this.#lesson;
    if (!lesson) return html`<h2>Lesson editor</h2>${this.work.render()}`;
    const adding = this.#adding || lesson.chapters.length === 0;
    const retitle = (event: Event): void => {
      lesson.title = (event.target as HTMLInputElement).value;
      this.#changed(lesson);
    };
    return html`<h2 class="unseen">Lesson editor</h2>
      <div class="fields bar">
        <label class="stack wide">Lesson title<input .value=${live(lesson.title)} @input=${retitle}></label>
        ${
          lesson.chapters[0]
            ? html`<label class="stack wide">Chapter<select @change=${(event: Event) => this.#turnTo((event.target as HTMLSelectElement).selectedIndex)}>
                ${lesson.chapters.map(({ title }, i) => html`<option .selected=${live(i === this.#index)}>${i + 1}. ${title}</option>`)}</select></label>
              ${button("Add a chapter", () => this.#turnTo(this.#index, true), { enabled: !adding })}`
            : nothing
        }
        ${button("Undo", () => this.#undo(), { enabled: this.#history.length > 1 })}
      </div>
      ${adding ? this.#setUp(lesson) : this.#editor(lesson)}
      <p class="aside saved">${this.#state}</p>
      ${this.notice()}${this.work.render()}
      <div role="status">${this.#report ? this.#findings(lesson, this.#report) : nothing}</div>`;
  }
}
