import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Scene } from "../board/diagram.ts";
import { pieceName } from "../board/man.ts";
import type { Spot } from "../board/marks.ts";
import type { Step } from "../engine/protocol.ts";
import { iconButton } from "../explorer/icons.ts";
import { isMistake, moveName, notation } from "../stage/notation.ts";
import styles from "./lesson.css";
import "./practice.ts";
import { drawn, MoveNode } from "../stage/node.ts";
import { button, define, Stage } from "../stage/stage.ts";
import type { ExerciseEnd, Practice } from "./practice.ts";
import type { Task } from "./protocol.ts";
import { type Chapter, type Lesson, toLesson } from "./tree.ts";

/** An exercise of a lesson, with all that it takes to set it again. */
export interface Problem {
  variant: string;
  fen: string;
  task: Task;
  title: string;
  text: string;
}

/** The detail of the `lessonload` event. */
export interface LessonLoad {
  title: string;
  chapters: string[];
  problems: Problem[];
}

/** The detail of the `lessonstep` event, which follows each change of position outside an exercise. */
export interface LessonStep {
  chapter: number;
  variant: string;
  fen: string;
  /** Whether this is the end of the last chapter's main line. */
  last: boolean;
}

const problemAt = ({ title, variant }: Chapter, { fen, note }: MoveNode): Problem | undefined =>
  note.exercise && { variant, fen, task: note.exercise, title, text: note.text };

/** A chapter's exercises. */
export const problemsOf = (chapter: Chapter): Problem[] =>
  chapter.root.all.flatMap((node) => problemAt(chapter, node) ?? []);

/**
 * `<maximin-lesson>`: plays a lesson, which is PGN. Its text is only ever shown as text, and it keeps nothing outside
 * itself. The slot `end` follows the last chapter.
 */
export class LessonPlayer extends Stage {
  static override styles: CSSResultGroup = [Stage.styles, styles];
  static override properties = {
    ...Stage.properties,
    pgn: {},
    chapter: { type: Number },
    presenting: { type: Boolean, reflect: true },
    solved: { attribute: false },
  };

  declare pgn: string | undefined;
  /** The chapter on show, from 0. */
  declare chapter: number;
  /** Fills the window with large type, for a projector. */
  declare presenting: boolean;
  /** Says which exercises to tick as solved on an earlier visit. */
  declare solved: ((problem: Problem) => boolean) | undefined;

  #lesson: Lesson | undefined;
  #node = new MoveNode("");
  #map: Spot[] | undefined;
  /** The exercise in hand: a lesson's own, or that of playing a position out. */
  #practising: { node: MoveNode; task: Task } | undefined;
  /** The exercises that have been solved, or passed by for their solution. */
  readonly #solved = new WeakSet<MoveNode>();
  readonly #passed = new WeakSet<MoveNode>();

  constructor() {
    super();
    this.chapter = 0;
    this.presenting = false;
    this.addEventListener("fullscreenchange", () => {
      this.presenting = this.matches(":fullscreen");
    });
  }

  override get scene(): Scene {
    return this.#practice?.scene ?? super.scene;
  }

  /** Steps along the line, out of a side line that has ended, or on to the next chapter. */
  forward(): void {
    const node = this.#node;
    const practising = this.#practising;
    const resumed = node.branch?.parent;
    if (practising && (!node.note.exercise || this.#hasSequel(node))) {
      this.#passed.add(node);
      this.#go(node);
    } else if (node.children[0] && !practising) this.#go(node.children[0]);
    else if (resumed) this.#go(resumed);
    else if (!this.#isLast) this.chapter++;
  }

  back(): void {
    if (this.#node.parent) this.#go(this.#node.parent);
    else if (this.chapter > 0) this.chapter--;
  }

  /** Starts a presentation, on the whole screen where the browser allows it. */
  present(): void {
    this.presenting = true;
    this.requestFullscreen?.().catch(() => {});
    this.focus({ preventScroll: true });
  }

  override handleKey(event: KeyboardEvent): void {
    this.#practice?.handleKey(event);
    if (!event.defaultPrevented) super.handleKey(event);
  }

  override flip(): void {
    if (this.#practice) this.#practice.flip();
    else super.flip();
  }

  protected override get keys(): Record<string, (() => unknown) | undefined> {
    const [forward, back] = [() => this.forward(), () => this.back()];
    // A presenter's clicker sends the page keys.
    const presenting = this.presenting ? { PageDown: forward, PageUp: back, Escape: () => this.#leave() } : {};
    return {
      ...this.walkingKeys(this.#node, (node) => this.#go(node)),
      ArrowRight: forward,
      ArrowLeft: back,
      ...presenting,
    };
  }

  #leave(): void {
    this.presenting = false;
    if (this.matches(":fullscreen")) void document.exitFullscreen();
  }

  get #practice(): Practice | null {
    return this.renderRoot.querySelector("maximin-practice");
  }

  get #current(): Chapter | undefined {
    return this.#lesson?.chapters[this.chapter];
  }

  get #isLast(): boolean {
    return this.chapter + 1 >= (this.#lesson?.chapters.length ?? 0);
  }

  /** Whether the lesson goes on after an exercise. The moves after one that opens a chapter are only its solution. */
  #hasSequel(node: MoveNode): boolean {
    return !!node.parent && node.children.length > 0;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("pgn") || changed.has("engine")) this.#load();
    else if (changed.has("chapter")) this.#open();
  }

  #load(): void {
    const text = this.pgn;
    this.#lesson = undefined;
    if (text === undefined) return;
    void this.work.run(undefined, async (call) => {
      const lesson = toLesson(await call("lessonRead", { text }));
      this.#lesson = lesson;
      const { title, chapters } = lesson;
      this.emit("lessonload", {
        title,
        chapters: chapters.map((one) => one.title),
        problems: chapters.flatMap(problemsOf),
      });
      this.#open();
    });
  }

  #open(): void {
    if (this.#lesson && !this.#current) this.chapter = 0;
    this.turned = false;
    if (this.#current) this.#go(this.#current.root);
  }

  #go(node: MoveNode): void {
    const chapter = this.#current;
    if (!chapter) return;
    const task = this.#passed.has(node) ? undefined : node.note.exercise;
    this.#node = node;
    this.#map = undefined;
    this.#practising = task && { node, task };
    const last = this.#isLast && (node === chapter.root.end || (!!task && !this.#hasSequel(node)));
    this.emit("lessonstep", { chapter: this.chapter, variant: chapter.variant, fen: node.fen, last });
    void this.work.run(chapter.variant, async (call) => {
      await this.look(call, node);
      const { parent, step, note } = node;
      if (note.map && !task) this.#map = await call("map", { fen: node.fen, cell: note.map });
      if (parent && step && node.stray && !note.text && (await this.look(call, parent)).ending) {
        const { text, grade } = await call("practiceJudge", { fen: parent.fen, moves: [], move: step.uci });
        node.note = {
          ...note,
          text: `This move is not in the lesson. ${text}`,
          glyphs: grade === "mistake" ? [2] : [],
        };
      }
    });
  }

  /** Follows a move on the board. One that the lesson lacks is judged by the tables, and is not kept. */
  #try(step: Step): void {
    this.#go(this.#node.child(step.uci) ?? new MoveNode(step.fen, this.#node, step));
  }

  #playOut(): void {
    this.#practising = { node: this.#node, task: { student: this.#current?.orientation } };
    this.requestUpdate();
  }

  #ended(chapter: Chapter, node: MoveNode, end: ExerciseEnd): void {
    const problem = problemAt(chapter, node);
    if (!problem || this.#practising?.task !== problem.task) return;
    if (end.solved) this.#solved.add(node);
    this.emit("lessonexercise", { ...end, problem });
    this.requestUpdate();
  }

  #chapters({ chapters }: Lesson): unknown {
    if (chapters.length < 2 && !this.presenting) return nothing;
    const tab = (chapter: Chapter, i: number): TemplateResult => {
      const tasks = chapter.root.all.filter((node) => node.note.exercise);
      const isSolved = (node: MoveNode, problem = problemAt(chapter, node)): boolean =>
        this.#solved.has(node) || !!(problem && this.solved?.(problem));
      const done = tasks.length > 0 && tasks.every((node) => isSolved(node));
      const label = `${i + 1}. ${chapter.title}${done ? ", solved" : tasks.length > 0 ? ", exercise" : ""}`;
      const open = (): void => {
        this.chapter = i;
        this.#open();
      };
      return html`<button aria-current=${i === this.chapter} aria-label=${label} title=${label} @click=${open}>
        <span class="badge ${tasks.length > 0 ? "task" : ""} ${done ? "win" : ""}">${done ? "✓" : i + 1}</span>
        <span class="name">${chapter.title}</span></button>`;
    };
    return html`<div class="chapters" role="group" aria-label="Chapters">${chapters.map(tab)}
      ${this.presenting ? html`<button class="leave" @click=${() => this.#leave()}>Leave</button>` : nothing}</div>`;
  }

  #exercise(chapter: Chapter, node: MoveNode, task: Task): unknown {
    const own = task === node.note.exercise;
    const goesOn = !own || this.#hasSequel(node) || !!node.branch;
    const passBy = (): void => {
      this.#passed.add(node);
      this.#go(node);
    };
    const onward = goesOn ? "Back to the lesson" : "Next";
    return keyed(
      node,
      html`<maximin-practice class="inner" .engine=${this.engine} .fen=${node.fen} .variant=${chapter.variant} .task=${task}
        .book=${own ? node : undefined}
        @practicemove=${({ detail }: HTMLElementEventMap["practicemove"]) => this.emit("practicemove", detail)}
        @exerciseend=${(event: CustomEvent<ExerciseEnd>) => this.#ended(chapter, node, event.detail)}>
        <p slot="head" class="aside">${own ? "Exercise" : "Play it out"} · ${chapter.title}</p>
        <div slot="intro" class="news">
          ${own && node.note.text ? html`<p class="prose">${node.note.text}</p>` : nothing}
          <div class="actions">
            ${own && node.children[0] ? html`<button class="quiet" @click=${passBy}>Show the lesson's line</button>` : nothing}
            ${own ? nothing : html`<button class="quiet" @click=${passBy}>Stop playing</button>`}
          </div>
        </div>
        ${
          goesOn || !this.#isLast
            ? html`<button slot="next" class="action primary" @click=${() => this.forward()}>${onward}</button>`
            : html`<slot name="end" slot="next"></slot>`
        }
      </maximin-practice>`,
    );
  }

  #legend(node: MoveNode): unknown {
    const man = this.viewOf(node)?.men.find(({ cell }) => cell === node.note.map);
    if (!man) return nothing;
    return html`<p class="aside">Result map: each cell shows ${man.color === "white" ? "White" : "Black"}'s result with the
      ${pieceName(man)} there: + a win, = a draw, − a loss, with the moves to mate.</p>`;
  }

  #words(node: MoveNode): TemplateResult {
    // A move without a comment leaves the last one in sight.
    const spoken = node.stray ? node : (node.path.find((at) => at.note.text) ?? node);
    const others = node.children.slice(1);
    const playable = this.viewOf(node)?.ending && this.viewOf(node)?.moves[0];
    return html`<div class="note ${isMistake(node) ? "loss" : ""}">
        <div class="news" role="status">
          ${node.step ? html`<p class="lead">${moveName(node)}</p>` : nothing}
          ${spoken.note.text ? html`<p class="prose ${spoken === node ? "" : "earlier"}" aria-hidden=${spoken !== node}>${spoken.note.text}</p>` : nothing}
          ${node.step || node.note.text ? nothing : html`<p class="prose">Step through the moves, or try your own.</p>`}
        </div>
        ${this.#legend(node)}
      </div>
      <div class="actions">
        ${others.map((other) => button(`What about ${moveName(other)}`, () => this.#go(other)))}
        ${node.branch ? button("Back to the lesson", () => this.#go(node.branch?.parent ?? node)) : nothing}
        ${playable ? html`<button class="quiet" @click=${() => this.#playOut()}>Play it out from here</button>` : nothing}
      </div>`;
  }

  #story(chapter: Chapter): TemplateResult {
    const node = this.#node;
    const ended = node.children.length === 0 && !node.branch;
    const onward = node.children[0] ? "Next" : node.branch ? "Return" : "Next chapter";
    const scene = {
      variant: chapter.variant,
      flipped: chapter.orientation === "black",
      map: this.#map,
      ...drawn(node.note),
    };
    const unsolved = (at: MoveNode): boolean => !!at.note.exercise && !this.#passed.has(at);
    return this.frame("Lesson", {
      head: html`<p class="title">${chapter.title}</p>`,
      board: this.board(node, scene, (step) => this.#try(step)),
      controls: html`${iconButton("start", "Go to the start", () => this.#go(chapter.root), !!node.parent)}
        ${iconButton("back", "Step back", () => this.back(), !!node.parent || this.chapter > 0)}
        ${button(ended && this.#isLast ? "The end" : onward, () => this.forward(), { primary: true, enabled: !ended || !this.#isLast })}`,
      side: html`${this.#words(node)}${ended && this.#isLast ? html`<div class="actions"><slot name="end"></slot></div>` : nothing}
        ${this.work.render()}${notation(chapter.root, node, (to) => this.#go(to), unsolved)}`,
    });
  }

  protected override render(): unknown {
    const [lesson, chapter, practising] = [this.#lesson, this.#current, this.#practising];
    if (!lesson || !chapter)
      return this.work.failure ? this.work.render() : html`<p class="aside" role="status">Opening the lesson…</p>`;
    return html`<div @keydown=${(event: KeyboardEvent) => this.handleKey(event)}>${this.#chapters(lesson)}
      ${practising ? this.#exercise(chapter, practising.node, practising.task) : this.#story(chapter)}</div>`;
  }
}

define("maximin-lesson", LessonPlayer);

declare global {
  interface HTMLElementTagNameMap {
    "maximin-lesson": LessonPlayer;
  }
  interface HTMLElementEventMap {
    lessonload: CustomEvent<LessonLoad>;
    lessonstep: CustomEvent<LessonStep>;
    lessonexercise: CustomEvent<ExerciseEnd & { problem: Problem }>;
  }
}
