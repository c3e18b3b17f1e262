import { type CSSResultGroup, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { Gesture, Scene } from "../board/diagram.ts";
import { type Color, describe } from "../board/man.ts";
import type { Mark } from "../board/marks.ts";
import { sketch } from "../board/sketch.ts";
import type { Tools } from "../tools/tools.ts";
import choosing from "./chooser.css";
import { chooser, type Question } from "./chooser.ts";
import { controls, keys } from "./controls.ts";
import styles from "./element.css";
import { Explorer } from "./explorer.ts";
import { firstPosition } from "./first.ts";
import type { GameNode } from "./game.ts";
import { choices, moveList } from "./moves.ts";
import { notation, revealCurrentMove } from "./notation.ts";
import panels from "./panels.css";
import theme from "./theme.css";
import type { Shown } from "./valuer.ts";
import { colorNames, verdict, work } from "./verdict.ts";

/** The detail of the `positionchange` event. */
export interface PositionChange {
  fen: string;
  variant: string;
  /** The material, stronger side first, such as "KRBvKR". Empty beyond the solver's limits. */
  ending: string;
  /** The position's place in the game, for {@link ExplorerBoard.goTo}. */
  node: GameNode;
}

/** `<maximin-board>`: a board with the verdict and the value of every move. */
export class ExplorerBoard extends LitElement {
  static override styles: CSSResultGroup = [theme, choosing, styles, panels];
  static override properties = {
    fen: { noAccessor: true },
    variant: { noAccessor: true },
    orientation: {},
    tables: {},
    tools: { type: Boolean },
  };

  /** The colour at the bottom. */
  declare orientation: Color;
  /** The URL of the prebuilt tables, or "off" for none. The default is tables/ beside the script. */
  declare tables: string | undefined;
  /** Whether to offer the site's tabs and its paste box. */
  declare tools: boolean;

  readonly #explorer: Explorer = new Explorer({
    changed: () => this.requestUpdate(),
    moved: (from, to) => this.#moved(from, to),
    redrawn: () => this.dispatchEvent(new Event("drawnchange")),
  });
  /** What has been given as `fen` and `variant`, and whether it waits to be read. */
  #text = "";
  #variant: string | undefined;
  #unread = true;
  #tools: Tools | undefined;
  #pointed: Mark | undefined;
  #question: Question | undefined;
  #announcement = "";
  #revealed: Shown | undefined;
  #hadFocus = false;
  #lastScene: Scene | undefined;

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
    this.#text = text?.trim() ?? "";
    this.#unread = true;
    this.requestUpdate();
  }

  /** The name of the board on show, such as "starchess" or "chess-camel". Setting it reads `fen` again, for that board. */
  get variant(): string {
    return this.#variant ?? this.#explorer.shown?.node.variant ?? "chess";
  }

  set variant(name: string | null) {
    this.#variant = name?.trim() || "chess";
    this.fen = this.#text;
  }

  /** The positions that count as drawn, with their mirror images: the SP of Chess(SP). */
  get drawn(): string[] {
    return [...this.#explorer.drawn];
  }

  set drawn(positions: string[]) {
    this.#explorer.setDrawn([...positions]);
  }

  get #given(): string {
    return this.#text || firstPosition(this.variant);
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
    const actions: Record<string, (() => void) | undefined> = {
      ...keys(this.#explorer, () => this.flip()),
      n: this.#tools && (() => this.#tools?.pass()),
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
    else this.fen = this.#text;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#explorer.stop();
    this.#tools?.follow();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#explorer.tables = this.tables;
    if (this.#unread && this.isConnected) {
      void this.#explorer.load(this.#given, { variant: this.#variant });
      this.#unread = false;
    } else if (changed.has("tables") && this.isConnected) {
      this.#explorer.resume();
    }
    if (changed.has("tools")) void this.#loadTools();
    this.#tools?.follow();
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
    this.#question = undefined;
    if (!this.#unread) this.#variant = undefined;
    this.#tools?.offerRepair();
    if (from?.parent === node) this.#announcement = `Took back ${from.step?.san}`;
    else if (node.step) this.#announcement = `${colorNames[node.step.color]} plays ${node.step.san}`;
    else this.#announcement = from?.root === node ? "Back at the start" : "";
    const detail: PositionChange = { fen: view.fen, variant: view.variant, ending: view.table, node };
    this.dispatchEvent(new CustomEvent("positionchange", { detail }));
  }

  /** @internal Draws an arrow, or takes it away. */
  point(mark: Mark | undefined): void {
    this.#pointed = mark;
    this.requestUpdate();
  }

  /** @internal Asks which of several moves is meant. With none, it puts the man back. */
  choose(question: Question | undefined): void {
    const [first, second] = question?.options ?? [];
    this.#question = second && question;
    if (!first) this.renderRoot.querySelector("maximin-diagram")?.restore();
    else if (!second) first.choose();
    this.requestUpdate();
  }

  #gesture(gesture: Gesture): void {
    const { shown } = this.#explorer;
    if (this.#tools?.apply(gesture) || !shown || gesture.kind !== "move") return;
    const options = shown.view.moves
      .filter(({ from, to }) => from === gesture.from && to === gesture.to)
      .map(({ uci, color, promotion: role = "" }) => ({
        name: role,
        pieces: [{ color, role }],
        tone: shown.answer?.moves.find((move) => move.uci === uci)?.tone ?? "unknown",
        choose: () => this.#explorer.play(uci),
      }));
    this.choose({ title: "Promote to", options });
  }

  #scene(): Scene {
    const { shown } = this.#explorer;
    const step = shown?.node.step;
    const scene: Scene = {
      variant: shown?.node.variant ?? this.variant,
      men: shown?.view.men ?? sketch(this.#given),
      flipped: this.orientation === "black",
      moves: shown ? choices(shown, this.#tools?.circles) : [],
      arrows: this.#pointed ? [{ ...this.#pointed, color: this.#pointed.tone ?? "unknown" }] : [],
      highlights: {
        last: step ? [step.from, step.to] : [],
        check: shown?.view.check ?? [],
        fault: shown?.view.faults.flatMap((fault) => fault.cells) ?? [],
      },
    };
    const next = this.#tools?.scene(scene) ?? scene;
    // Most updates leave the board as it is, and the same object spares it a redraw.
    const last = this.#lastScene;
    this.#lastScene = last?.men === next.men && JSON.stringify(last) === JSON.stringify(next) ? last : next;
    return this.#lastScene;
  }

  protected override render(): TemplateResult {
    const explorer = this.#explorer;
    const scene = this.#scene();
    const moves = moveList(explorer, (mark) => this.point(mark), this.#tools?.circles);
    return html`<div class="explorer" tabindex="0" role="group" aria-label="Endgame explorer"
      @keydown=${(event: KeyboardEvent) => this.handleKey(event)}>
      ${verdict(explorer)}
      <div class="board ${/^starchess/i.test(scene.variant ?? "") ? "star" : ""}" tabindex="-1">
        <p class="unseen">${describe(scene.men)}</p>
        <maximin-diagram .scene=${scene} @pointerdown=${() => this.focus({ preventScroll: true })}
          @gesture=${(event: CustomEvent<Gesture>) => this.#gesture(event.detail)}></maximin-diagram>
        ${this.#question ? chooser(this.#question, () => this.choose(undefined)) : nothing}
      </div>
      ${controls(explorer, () => this.flip(), this.#tools?.passButton())}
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
    "maximin-board": ExplorerBoard;
  }
  interface HTMLElementEventMap {
    positionchange: CustomEvent<PositionChange>;
    drawnchange: Event;
  }
}
