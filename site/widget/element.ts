import { type CSSResultGroup, html, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { sketch } from "../board/sketch.ts";
import type { Answer } from "../engine/protocol.ts";
import { ExplorerBoard, word } from "../explorer/element.ts";
import type { BoardEvents, BoardMethods, BoardSettings } from "./api.ts";
import styles from "./element.css";
import { picture } from "./picture.ts";
import type { Player } from "./player.ts";
import reset from "./reset.css";

const modes = ["diagram", "explore", "practice", "lesson"];

/** `<maximin-board>`, as api.ts documents it. It adds the other modes to the explorer, and decides when to start work. */
export class MaximinBoard extends ExplorerBoard implements BoardSettings, BoardMethods {
  static override styles: CSSResultGroup = [reset, ExplorerBoard.styles, styles];
  static override properties = {
    ...ExplorerBoard.properties,
    pgn: { noAccessor: true },
    mode: { converter: word },
    loading: { converter: word },
    marks: {},
    side: {},
    goal: {},
    moves: { type: Number },
    lesson: { converter: word },
    src: {},
    chapter: { type: Number },
  };

  declare mode: BoardSettings["mode"];
  declare loading: BoardSettings["loading"];
  declare marks: string | undefined;
  declare side: BoardSettings["side"];
  declare goal: BoardSettings["goal"];
  declare moves: number | undefined;
  declare lesson: string | undefined;
  declare src: string | undefined;
  declare chapter: number | undefined;

  #near = false;
  // The second margin is for a board in a scrolling box.
  readonly #watcher = new IntersectionObserver((seen) => this.#seen(!!seen.at(-1)?.isIntersecting), {
    rootMargin: "600px",
    scrollMargin: "600px",
  });
  #presence = new AbortController();
  /** The state of the player's code. */
  #code: "loading" | "loaded" | "failed" | undefined;
  #starts = 0;
  #told: Answer | undefined;

  override get fen(): string {
    if (this.#mode === "explore") return super.fen;
    return this.#player?.position ?? (this.#mode === "lesson" ? "" : this.given);
  }

  override set fen(text: string | null | undefined) {
    super.fen = text;
    this.#starts++;
  }

  get pgn(): string {
    return this.text;
  }

  set pgn(text: string | null | undefined) {
    this.fen = text;
  }

  override back(): void {
    if (this.exploring) super.back();
    this.#player?.back();
  }

  override forward(): void {
    if (this.exploring) super.forward();
    this.#player?.forward();
  }

  override flip(): void {
    if (this.#player && this.#mode !== "diagram") this.#player.flip();
    else super.flip();
  }

  play(move: string): boolean {
    const bare = (text: string): string => text.replace(/[\s+#=!?]/g, "");
    const steps = this.exploring ? this.explorer.shown?.view.moves : [];
    const step = steps?.find(({ san, uci }) => [bare(san), bare(uci)].includes(bare(move)));
    if (step) this.explorer.play(step.uci);
    return !!step;
  }

  restart(): void {
    this.fen = this.text;
  }

  override focus(options?: FocusOptions): void {
    if (this.#player) this.#player.focus(options);
    else super.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#watcher.observe(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher.disconnect();
    this.requestUpdate();
  }

  /** A board that the reader scrolls past puts off its solving, which would hold up the ones in sight. */
  #seen(near: boolean): void {
    const solving = (this.explorer.shown?.state ?? "solving") === "solving";
    if (near === this.#near || !(near || solving)) return;
    this.#near = near;
    this.requestUpdate();
  }

  get #mode(): string {
    return this.mode || (this.lesson || this.src ? "lesson" : "explore");
  }

  get #awake(): boolean {
    return this.#near || this.tools || this.loading === "eager";
  }

  get #player(): Player | null | undefined {
    return this.shadowRoot?.querySelector("maximin-player");
  }

  protected override get exploring(): boolean {
    return this.isConnected && this.#awake && this.#mode === "explore";
  }

  /** A board that is only moved within its page has not left it by now, and keeps its engine. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.isConnected) this.#presence.abort();
    else if (this.#presence.signal.aborted) this.#presence = new AbortController();
    this.explorer.released = this.#presence.signal;
    super.willUpdate(changed);
  }

  protected override updated(): void {
    super.updated();
    const { shown } = this.explorer;
    const answer = shown?.state === "solved" ? shown.answer : undefined;
    if (!shown || !answer || answer === this.#told) return;
    this.#told = answer;
    const { verdict: text, tone: result, best } = answer;
    const detail: BoardEvents["verdict"]["detail"] = { fen: shown.view.fen, text, result, best };
    this.dispatchEvent(new CustomEvent("verdict", { detail }));
  }

  async #loadPlayer(): Promise<void> {
    this.#code = "loading";
    this.#code = await import("./player.ts").then(
      () => "loaded",
      () => "failed",
    );
    this.requestUpdate();
  }

  #content(mode: string): unknown {
    if (mode === "explore") return super.render();
    if (!modes.includes(mode)) return problem(`There is no mode "${mode}". The modes are ${modes.join(", ")}.`);
    const { variant, explorer } = this;
    const men = mode === "lesson" ? [] : sketch(this.given, variant);
    const still = picture({ variant, men, flipped: this.orientation === "black" }, mode === "diagram" && this.marks);
    if (mode === "diagram" && men[0]) return still;
    if (this.#awake && !this.#code) void this.#loadPlayer();
    if (this.#code === "failed") return problem("The board could not be loaded. Check the connection and reload.");
    if (this.#code !== "loaded") return html`<div class="still">${still}</div>`;
    const { side, goal, moves, lesson, src, tables, orientation, marks, chapter } = this;
    const source = { mode, text: mode === "lesson" ? this.text : this.given, variant, side, goal, moves, lesson, src };
    return keyed(
      JSON.stringify([this.#starts, source, tables]),
      html`<maximin-player .source=${source} .look=${{ orientation, marks }} .chapter=${chapter}
        .engine=${() => explorer.engine()} .board=${this}></maximin-player>`,
    );
  }

  protected override render(): TemplateResult {
    const mode = this.#mode;
    const slim = mode === "diagram" || (mode === "explore" && !this.shows("moves"));
    return html`<div class="widget ${this.tools ? "" : "embedded"} ${slim ? "slim" : ""}" lang="en">${this.#content(mode)}</div>`;
  }
}

const problem = (text: string): TemplateResult => html`<p class="warning" role="alert">${text}</p>`;

declare global {
  interface HTMLElementTagNameMap {
    "maximin-board": MaximinBoard;
  }
}
