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

/** An attribute's word, in whatever case and spacing it was typed. */
export const word = (text: string | null | undefined): string | undefined => text?.trim().toLowerCase() || undefined;

/** The detail of the `positionchange` event while exploring. */
export interface PositionChange {
  fen: string;
  variant: string;
  /** The material, stronger side first, such as "KRBvKR". Empty beyond the solver's limits. */
  ending: string;
  /** The position's place in the game, for {@link ExplorerBoard.goTo}. */
  node: GameNode;
}

/** A board with the verdict and the value of every move. site/widget/element.ts makes `<maximin-board>` of it. */
export abstract class ExplorerBoard extends LitElement {
  static override styles: CSSResultGroup = [theme, choosing, styles, panels];
  static override properties = {
    fen: { noAccessor: true },
    variant: { noAccessor: true },
    drawn: { noAccessor: true, converter: (text: string | null) => text?.split(";").filter((one) => one.trim()) },
    orientation: { converter: word },
    panels: { converter: word },
    tables: {},
    tools: { type: Boolean },
  };

  // site/widget/api.ts documents the public members.
  declare orientation: Color | undefined;
  declare panels: string | undefined;
  declare tables: string | undefined;
  /** Whether to offer the site's tabs and its paste box. */
  declare tools: boolean;

  protected readonly explorer: Explorer = new Explorer({
    changed: () => this.requestUpdate(),
    moved: (from, to) => this.#moved(from, to),
    redrawn: () => this.dispatchEvent(new Event("drawnchange")),
  });
  /** What has been given as `fen` and `variant`, and whether it waits to be read. */
  #text = "";
  #variant: string | undefined;
  #unread = true;
  /** Settles once that text has been read. */
  #reading: Promise<unknown> | undefined;
  #wasExploring = false;
  #tools: Tools | undefined;
  #pointed: Mark | undefined;
  #question: Question | undefined;
  #announcement = "";
  #revealed: Shown | undefined;
  #hadFocus = false;
  #lastScene: Scene | undefined;

  constructor() {
    super();
    this.tools = false;
  }

  /** Whether the explorer is to be at work. Otherwise it only paints the text that was given. */
  protected abstract get exploring(): boolean;

  /** What has been given as `fen`. */
  protected get text(): string {
    return this.#text;
  }

  /** The same, or the position for a board that is given none. */
  protected get given(): string {
    return this.#text || firstPosition(this.variant);
  }

  get fen(): string {
    return (!this.#unread && this.explorer.shown?.view.fen) || this.given;
  }

  set fen(text: string | null | undefined) {
    this.#text = text?.trim() ?? "";
    this.#unread = true;
    this.requestUpdate();
  }

  get variant(): string {
    return this.#variant ?? this.explorer.shown?.node.variant ?? "chess";
  }

  set variant(name: string | null | undefined) {
    this.#variant = word(name) ?? "chess";
    this.fen = this.#text;
  }

  get drawn(): string[] {
    return [...this.explorer.drawn];
  }

  set drawn(positions: string[] | null | undefined) {
    this.explorer.setDrawn([...(positions ?? [])]);
  }

  back(): void {
    this.explorer.back();
  }

  forward(): void {
    this.explorer.forward();
  }

  /** Returns to a position that a `positionchange` event has named. */
  goTo(node: GameNode): void {
    this.explorer.goTo(node);
  }

  flip(): void {
    this.orientation = this.orientation === "black" ? "white" : "black";
  }

  /** Acts on a key as if the board had the focus. */
  handleKey(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as Element;
    if (event.altKey || event.ctrlKey || event.metaKey || target.matches("input, textarea, select")) return;
    const actions: Record<string, (() => void) | undefined> = {
      ...keys(this.explorer, () => this.flip()),
      n: this.#tools && (() => this.#tools?.pass()),
    };
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { explorer, exploring } = this;
    explorer.tables = this.tables;
    if (exploring && this.#unread) {
      const reading = explorer.load(this.given, { variant: this.#variant }).then(() => {
        if (this.#reading === reading) this.#reading = undefined;
      });
      [this.#reading, this.#unread] = [reading, false];
    } else if (exploring && (changed.has("tables") || !this.#wasExploring)) {
      explorer.resume();
    } else if (!exploring && this.#wasExploring) {
      this.#unread ||= !!this.#reading || !explorer.node;
      explorer.stop();
    }
    this.#wasExploring = exploring;
    if (changed.has("tools")) void this.#loadTools();
    this.#tools?.follow();
  }

  async #loadTools(): Promise<void> {
    const module = this.tools ? await import("../tools/tools.ts") : undefined;
    this.#tools = module && new module.Tools(this, this.explorer);
    this.#tools?.offerRepair();
    this.requestUpdate();
  }

  protected override updated(): void {
    const { shown } = this.explorer;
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

  /** Draws an arrow, or takes it away. */
  point(mark: Mark | undefined): void {
    this.#pointed = mark;
    this.requestUpdate();
  }

  /** Asks which of several moves is meant. With none, it puts the man back. */
  choose(question: Question | undefined): void {
    const [first, second] = question?.options ?? [];
    this.#question = second && question;
    if (!first) this.renderRoot.querySelector("maximin-diagram")?.restore();
    else if (!second) first.choose();
    this.requestUpdate();
  }

  #gesture(gesture: Gesture): void {
    const { shown } = this.explorer;
    if (this.#tools?.apply(gesture) || !shown || gesture.kind !== "move") return;
    const options = shown.view.moves
      .filter(({ from, to }) => from === gesture.from && to === gesture.to)
      .map(({ uci, color, promotion: role = "" }) => ({
        name: role,
        pieces: [{ color, role }],
        tone: shown.answer?.moves.find((move) => move.uci === uci)?.tone ?? "unknown",
        choose: () => this.explorer.play(uci),
      }));
    this.choose({ title: "Promote to", options });
  }

  protected shows(panel: "verdict" | "moves" | "notation" | "controls"): boolean {
    return this.panels?.includes(panel) ?? true;
  }

  #scene(): Scene {
    const { shown } = this.explorer;
    const step = shown?.node.step;
    const scene: Scene = {
      variant: shown?.node.variant ?? this.variant,
      men: shown?.view.men ?? sketch(this.given, this.variant),
      flipped: this.orientation === "black",
      moves: shown && this.shows("moves") ? choices(shown, this.#tools?.circles) : (shown?.view.moves ?? []),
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
    const explorer = this.explorer;
    const scene = this.#scene();
    const moves = moveList(explorer, (mark) => this.point(mark), this.#tools?.circles);
    const { shown, notice } = explorer;
    // Only the verdict says why a position is refused.
    const refused = shown ? shown.view.faults.length > 0 : !!notice;
    return html`<div class="explorer" tabindex="0" role="group" aria-label="Endgame explorer"
      @keydown=${(event: KeyboardEvent) => this.handleKey(event)}>
      ${this.shows("verdict") || refused ? verdict(explorer) : nothing}
      <div class="board ${/^starchess/i.test(scene.variant ?? "") ? "star" : ""}" tabindex="-1">
        <p class="unseen">${describe(scene.men)}</p>
        <maximin-diagram .scene=${scene} @pointerdown=${() => this.focus({ preventScroll: true })}
          @gesture=${(event: CustomEvent<Gesture>) => this.#gesture(event.detail)}></maximin-diagram>
        ${this.#question ? chooser(this.#question, () => this.choose(undefined)) : nothing}
      </div>
      ${this.shows("controls") ? controls(explorer, () => this.flip(), this.#tools?.passButton()) : nothing}
      <div class="side">
        ${this.#tools?.panels(moves) ?? (this.shows("moves") ? html`<div class="panel">${moves}</div>` : nothing)}
        <div class="news" role="alert">${shown && notice ? html`<p class="notice">${notice}</p>` : nothing}</div>
        ${this.shows("notation") ? notation(explorer) : nothing}
        ${work(explorer)}
      </div>
      ${this.#tools?.exchange() ?? nothing}
      <p class="unseen" aria-live="polite">${this.#announcement}</p>
    </div>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    positionchange: CustomEvent<PositionChange>;
    drawnchange: Event;
  }
}
