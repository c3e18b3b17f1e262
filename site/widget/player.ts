import { type CSSResultGroup, html, LitElement, nothing } from "lit";
import type { Engine } from "../engine/engine.ts";
import type { View } from "../engine/protocol.ts";
import theme from "../explorer/theme.css";
import "../teach/lesson.ts";
import job from "../kit/job.css";
import { define } from "../stage/stage.ts";
import { type Call, type Caller, Work } from "../stage/work.ts";
import type { LessonPlayer } from "../teach/lesson.ts";
import type { Practice } from "../teach/practice.ts";
import type { Task } from "../teach/protocol.ts";
import { download } from "../teach/share.ts";
import { readTask } from "../teach/task.ts";
import type { BoardEvents, BoardSettings } from "./api.ts";
import { picture } from "./picture.ts";

/** What a player opens. `text` is a position, or a lesson's PGN. */
interface Source extends Pick<BoardSettings, "side" | "goal" | "moves" | "lesson" | "src"> {
  mode: string;
  text: string;
  variant: string;
}

async function lessonText({ lesson, src, text }: Source, signal: AbortSignal): Promise<string> {
  if (lesson) {
    const found = (await import("../teach/course.ts")).courseLessons.find(({ id }) => id === lesson);
    if (!found) throw new Error(`The course has no lesson "${lesson}".`);
    return found.pgn;
  }
  if (src) return download(src, signal);
  if (!text) throw new Error("A lesson needs one of the attributes lesson, src and pgn.");
  return text;
}

/**
 * The part of `<maximin-board>` that is fetched on demand: practice, a lesson, or a diagram that only the engine can
 * read. It opens one source, and sends the public events from the board.
 */
export class Player extends LitElement {
  static override styles: CSSResultGroup = [theme, job];
  static override properties = { look: { attribute: false }, chapter: { attribute: false } };

  declare source: Source;
  declare look: Pick<BoardSettings, "orientation" | "marks">;
  declare chapter: number | undefined;
  declare engine: () => Promise<Engine>;
  declare board: EventTarget;

  readonly #caller: Caller = {
    call: async (method, params, options) => (await this.engine()).call(method, params, options),
  };
  readonly #work: Work = new Work(this, () => this.#caller);
  #view: View | undefined;
  #task: Task | undefined;
  #pgn: string | undefined;
  #lessonFen: string | undefined;
  #lessonVariant = "chess";

  /** The FEN of the position on show, once it has been read. */
  get position(): string | undefined {
    const exercise = this.#lesson?.shadowRoot?.querySelector("maximin-practice");
    return (this.#practice ?? exercise)?.position ?? this.#lessonFen ?? this.#view?.fen;
  }

  back(): void {
    this.#practice?.takeBack();
    this.#lesson?.back();
  }

  forward(): void {
    this.#lesson?.forward();
  }

  flip(): void {
    (this.#practice ?? this.#lesson)?.flip();
  }

  override focus(options?: FocusOptions): void {
    (this.#practice ?? this.#lesson)?.focus(options);
  }

  get #practice(): Practice | null | undefined {
    return this.shadowRoot?.querySelector("maximin-practice");
  }

  get #lesson(): LessonPlayer | null | undefined {
    return this.shadowRoot?.querySelector("maximin-lesson");
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) void this.#work.run(this.source.variant, (call, signal) => this.#open(call, signal));
  }

  async #open(call: Call, signal: AbortSignal): Promise<void> {
    const { source } = this;
    if (source.mode === "lesson") {
      this.#pgn = await lessonText(source, signal);
      return;
    }
    const { game, opensAt } = await call("read", { text: source.text });
    const { variant } = game;
    const view = await call("view", { variant, fen: game.moves[opensAt - 1]?.fen ?? game.fen });
    [this.#view, this.#task] = [view, readTask((name) => source[name])];
    if (source.mode === "practice") this.#emit("positionchange", { fen: view.fen, variant });
  }

  #emit<Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]["detail"]): void {
    this.board.dispatchEvent(new CustomEvent(name, { detail }));
  }

  #ended({ detail: { fen, solved, mistakes, hints } }: BoardEvents["exerciseend"]): void {
    this.#emit("exerciseend", { fen, solved, mistakes, hints });
  }

  #stepped({ detail: { fen, variant } }: { detail: { fen: string; variant: string } }): void {
    [this.#lessonFen, this.#lessonVariant] = [fen, variant];
    this.#emit("positionchange", { fen, variant });
  }

  #practised({ detail: { step } }: HTMLElementEventMap["practicemove"]): void {
    this.#stepped({ detail: { fen: step.fen, variant: this.#lessonVariant } });
  }

  #loaded({ detail: { title, chapters } }: HTMLElementEventMap["lessonload"]): void {
    this.#emit("lessonload", { title, chapters });
  }

  protected override render(): unknown {
    const { orientation, marks } = this.look;
    const view = this.#view;
    if (this.#pgn !== undefined) {
      return html`<maximin-lesson .engine=${this.#caller} .pgn=${this.#pgn} .chapter=${Math.trunc(this.chapter || 1) - 1}
        @lessonload=${this.#loaded} @lessonstep=${this.#stepped} @practicemove=${this.#practised}
        @lessonexercise=${this.#ended}></maximin-lesson>`;
    }
    if (!view) return html`${this.#work.render()}${this.#work.failure ? nothing : html`<p>Loading…</p>`}`;
    const { fen, variant, men } = view;
    if (this.source.mode === "diagram") return picture({ variant, men, flipped: orientation === "black" }, marks);
    const moved = ({ detail }: HTMLElementEventMap["practicemove"]): void =>
      this.#emit("positionchange", { fen: detail.step.fen, variant });
    return html`<maximin-practice .engine=${this.#caller} .fen=${fen} .variant=${variant} .task=${this.#task}
      .orientation=${orientation} @practicemove=${moved} @exerciseend=${this.#ended}></maximin-practice>`;
  }
}

define("maximin-player", Player);

declare global {
  interface HTMLElementTagNameMap {
    "maximin-player": Player;
  }
}
