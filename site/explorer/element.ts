import { type CSSResultGroup, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { pieceIcon } from "../board/art.ts";
import { sketch } from "../board/chess.ts";
import type { Gesture, Scene } from "../board/diagram.ts";
import { type Color, describe } from "../board/man.ts";
import { type Mark, toneWords } from "../board/marks.ts";
import type { Tools } from "../tools/tools.ts";
import styles from "./element.css";
import { Explorer, type Shown } from "./explorer.ts";
import type { GameNode } from "./game.ts";
import { iconButton } from "./icons.ts";
import { choices, moveList } from "./moves.ts";
import { notation, revealCurrentMove } from "./notation.ts";
import panels from "./panels.css";
import theme from "./theme.css";
import { colorNames, verdict, work } from "./verdict.ts";

/** The detail of the `positionchange` event. */
export interface PositionChange {
  fen: string;
  /** The position's place in the game, for {@link MaximinBoard.goTo}. */
  node: GameNode;
}

/** Saavedra's study, in which only a promotion to a rook wins. */
const firstPosition = "8/8/1KP5/3r4/8/8/8/k7 w - - 0 1";

/** `<maximin-board>`: a board with the verdict and the value of every move. */
export class MaximinBoard extends LitElement {
  static override styles: CSSResultGroup = [theme, styles, panels];
  static override properties = { fen: { noAccessor: true }, orientation: {}, tables: {}, tools: { type: Boolean } };

  /** The colour at the bottom. */
  declare orientation: Color;
  /** The URL of the prebuilt tables, or "off" for none. The default is tables/ beside the script. */
  declare tables: string | undefined;
  /** Whether to offer the editor, the paste box, the endings, the metrics, the strategies and what is kept offline. */
  declare tools: boolean;

  readonly #explorer: Explorer = new Explorer({
    changed: () => this.requestUpdate(),
    moved: (from, to) => this.#moved(from, to),
  });
  /** Text that has been given as `fen` and waits for the element to be in a document. */
  #unread: string | undefined = firstPosition;
  #given = firstPosition;
  #tools: Tools | undefined;
  #pointed: Mark | undefined;
  /** The moves between which the user is choosing, by their UCI text. */
  #promotions: string[] = [];
  #announcement = "";
  #revealed: Shown | undefined;
  #hadFocus = false;

  constructor() {
    super();
    this.orientation = "white";
    this.tools = false;
  }

  /** The position on show. It may be set to a FEN, an EPD, a link or a PGN. */
  get fen(): string {
    return this.#explorer.shown?.view.fen ?? this.#given;
  }

  set fen(text: string | null) {
    this.#unread = this.#given = text?.trim() || firstPosition;
    this.requestUpdate();
  }

  /** Takes a move back. */
  back(): void {
    this.#explorer.back();
  }

  /** Steps forward, by the best move once the line has ended. */
  forward(): void {
    this.#explorer.forward();
  }

  /** Returns to a position that a `positionchange` event has named. */
  goTo(node: GameNode): void {
    this.#explorer.goTo(node);
  }

  flip(): void {
    this.orientation = this.orientation === "black" ? "white" : "black";
  }

  /** Acts on a key as if the board had the focus. */
  handleKey(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as Element;
    if (event.altKey || event.ctrlKey || event.metaKey || target.matches("input, textarea, select")) return;
    const node = this.#explorer.shown?.node;
    const actions: Record<string, () => void> = {
      ArrowLeft: () => this.back(),
      ArrowRight: () => this.forward(),
      Home: () => this.#explorer.goTo(node?.root),
      End: () => this.#explorer.goTo(node?.end),
      f: () => this.flip(),
      p: () => this.#togglePlay(),
    };
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#explorer.shown) this.#explorer.resume();
    else this.fen = this.#given;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#explorer.stop();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#explorer.tables = this.tables;
    if (this.#unread !== undefined && this.isConnected) {
      void this.#explorer.load(this.#unread);
      this.#unread = undefined;
    } else if (changed.has("tables") && this.isConnected) {
      this.#explorer.resume();
    }
    if (changed.has("tools")) void this.#loadTools();
  }

  async #loadTools(): Promise<void> {
    const module = this.tools ? await import("../tools/tools.ts") : undefined;
    this.#tools = module && new module.Tools(this, this.#explorer);
    this.#tools?.offerRepair();
    this.requestUpdate();
  }

  protected override updated(): void {
    const { shown } = this.#explorer;
    if (shown?.node !== this.#revealed?.node) revealCurrentMove(this.renderRoot);
    this.#revealed = shown;
    const dialog = this.renderRoot.querySelector("dialog");
    if (dialog && !dialog.open) dialog.show();
    // The focus would fall out of the widget when the button that held it goes.
    if (this.#hadFocus && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
  }

  protected override update(changed: PropertyValues<this>): void {
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    super.update(changed);
  }

  /** Gives the board the keys. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>(".board")?.focus(options);
  }

  #moved(from: GameNode | undefined, { node, view }: Shown): void {
    this.#pointed = undefined;
    this.#promotions = [];
    this.#tools?.offerRepair();
    if (from?.parent === node) this.#announcement = `Took back ${from.step?.san}`;
    else if (node.step) this.#announcement = `${colorNames[node.step.color]} plays ${node.step.san}`;
    else this.#announcement = from?.root === node ? "Back at the start" : "";
    const detail: PositionChange = { fen: view.fen, node };
    this.dispatchEvent(new CustomEvent("positionchange", { detail }));
  }

  #togglePlay(): void {
    // Where the 50-move rule has already drawn the game, the line shows the mate that the verdict names.
    const tone = this.#explorer.shown?.answer?.tone;
    if (this.#explorer.playing) this.#explorer.pause();
    else void this.#explorer.playLine({ ignoreRule: tone === "cursed" || tone === "blessed" });
  }

  #gesture(gesture: Gesture): void {
    const { shown } = this.#explorer;
    const editor = this.#tools?.editor;
    editor?.apply(gesture);
    if (editor || !shown || gesture.kind !== "move") return;
    const moves = shown.view.moves.filter(({ from, to }) => from === gesture.from && to === gesture.to);
    if (moves.length > 1) this.#offer(moves.map((move) => move.uci));
    else if (moves[0]) this.#explorer.play(moves[0].uci);
  }

  #offer(promotions: string[]): void {
    this.#promotions = promotions;
    if (promotions.length === 0) this.renderRoot.querySelector("maximin-diagram")?.restore();
    this.requestUpdate();
  }

  #scene(): Scene {
    const { shown } = this.#explorer;
    const editor = this.#tools?.editor;
    const step = shown?.node.step;
    return {
      men: shown?.view.men ?? sketch(this.#given),
      flipped: this.orientation === "black",
      moves: editor ? "any" : shown ? choices(shown) : [],
      stamping: editor?.stamping ?? false,
      arrows: this.#pointed ? [{ ...this.#pointed, color: this.#pointed.tone ?? "unknown" }] : [],
      highlights: {
        last: step ? [step.from, step.to] : [],
        check: shown?.view.check ?? [],
        fault: shown?.view.faults.flatMap((fault) => fault.cells) ?? [],
      },
    };
  }

  #promotionChoice(): unknown {
    const { shown } = this.#explorer;
    if (!shown || this.#promotions.length === 0) return nothing;
    const moves = this.#promotions.flatMap((uci) => choices(shown).filter((move) => move.uci === uci));
    return html`<div class="veil" @click=${() => this.#offer([])}>
      <dialog aria-label="Promote to" @keydown=${(event: KeyboardEvent) => event.key === "Escape" && this.#offer([])}>
        ${moves.map(
          (move) => html`<button class=${move.tone} aria-label="${move.promotion}: ${toneWords[move.tone]}"
            @click=${(event: Event) => {
              event.stopPropagation();
              this.#explorer.play(move.uci);
            }}>${pieceIcon({ color: move.color, role: move.promotion ?? "" })}${toneWords[move.tone]}</button>`,
        )}
      </dialog>
    </div>`;
  }

  #controls(): TemplateResult {
    const explorer = this.#explorer;
    const node = explorer.shown?.node;
    const [behind, ahead] = [!!node?.parent, !!node?.next];
    return html`<div class="controls">
      ${iconButton("start", "Go to the start", () => explorer.goTo(node?.root), behind)}
      ${iconButton("back", "Step back", () => this.back(), behind)}
      ${iconButton(
        explorer.playing ? "pause" : "play",
        explorer.playing ? "Pause" : "Play the best line",
        () => this.#togglePlay(),
        explorer.playing || !!explorer.best,
      )}
      ${iconButton("forward", "Step forward", () => this.forward(), ahead || !!explorer.best)}
      ${iconButton("end", "Go to the end", () => explorer.goTo(node?.end), ahead)}
      ${iconButton("flip", "Flip the board", () => this.flip())}
    </div>`;
  }

  protected override render(): TemplateResult {
    const explorer = this.#explorer;
    const scene = this.#scene();
    const moves = moveList(explorer, (mark) => {
      this.#pointed = mark;
      this.requestUpdate();
    });
    return html`<div class="explorer" tabindex="0" role="group" aria-label="Endgame explorer"
      @keydown=${(event: KeyboardEvent) => this.handleKey(event)}>
      ${verdict(explorer)}
      <div class="board" tabindex="-1">
        <p class="unseen">${describe(scene.men)}</p>
        <maximin-diagram .scene=${scene} @pointerdown=${() => this.focus({ preventScroll: true })}
          @gesture=${(event: CustomEvent<Gesture>) => this.#gesture(event.detail)}></maximin-diagram>
        ${this.#promotionChoice()}
      </div>
      ${this.#controls()}
      <div class="side">
        ${this.#tools?.panels(moves) ?? html`<div class="panel">${moves}</div>`}
        <div class="news" role="alert">${explorer.shown && explorer.notice ? html`<p class="notice">${explorer.notice}</p>` : nothing}</div>
        ${notation(explorer)}
        ${work(explorer)}
      </div>
      ${this.#tools?.exchange() ?? nothing}
      <p class="unseen" aria-live="polite">${this.#announcement}</p>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "maximin-board": MaximinBoard;
  }
  interface HTMLElementEventMap {
    positionchange: CustomEvent<PositionChange>;
  }
}
