import { type CSSResultGroup, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { Diagram, type Gesture, type Scene } from "../board/diagram.ts";
import { describe, type Man } from "../board/man.ts";
import type { Mark } from "../board/marks.ts";
import { sketch } from "../board/sketch.ts";
import type { Step, View } from "../engine/protocol.ts";
import choosing from "../explorer/chooser.css";
import { chooser } from "../explorer/chooser.ts";
import { iconButton } from "../explorer/icons.ts";
import { revealCurrentMove } from "../explorer/notation.ts";
import theme from "../explorer/theme.css";
import buttons from "../kit/buttons.css";
import job from "../kit/job.css";
import type { MoveNode } from "./node.ts";
import styles from "./stage.css";
import { type Call, type Caller, Work } from "./work.ts";

/** Defines an element, unless another copy of the script has. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}

define("maximin-diagram", Diagram);

/** A button with a label. An idle one stays focusable, so that the keyboard never loses its place. */
export const button = (label: unknown, act: () => unknown, { enabled = true, primary = false } = {}): TemplateResult =>
  html`<button class=${primary ? "action primary" : "action"} aria-disabled=${!enabled} @click=${() => enabled && act()}>${label}</button>`;

/** What the teaching components share: an engine, a board that takes legal moves, keys, and a layout around them. */
export abstract class Stage extends LitElement {
  static override styles: CSSResultGroup = [theme, choosing, buttons, job, styles];
  static override properties = { engine: { attribute: false } };

  /** The engine to ask. Nothing is asked until there is one. */
  declare engine: Caller | undefined;

  protected readonly work: Work = new Work(this, () => this.engine);
  /** Whether the user has turned the board round. */
  protected turned = false;
  readonly #views = new WeakMap<MoveNode, View>();
  /** The men last shown, which stay until the next position has been described. */
  #men: Man[] | undefined;
  #scene: Scene = { men: [] };
  #promotions: Step[] = [];
  #shown: MoveNode | undefined;
  #revealed: MoveNode | undefined;
  #hadFocus = false;

  /** What each key does, by its name. */
  protected abstract get keys(): Record<string, (() => unknown) | undefined>;

  /** What the board shows now. */
  get scene(): Scene {
    return this.#scene;
  }

  flip(): void {
    this.turned = !this.turned;
    this.requestUpdate();
  }

  /** Acts on a key as if the element had the focus. */
  handleKey(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as Element;
    if (event.altKey || event.ctrlKey || event.metaKey || target.matches("input, textarea, select")) return;
    const action = { f: () => this.flip(), ...this.keys }[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>(".board, .inner")?.focus(options);
  }

  /** Scrolls the board into sight, as after a choice in a list below it. */
  reveal(): void {
    this.renderRoot.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }

  protected emit<Name extends keyof HTMLElementEventMap>(
    name: Name,
    detail: HTMLElementEventMap[Name] extends CustomEvent<infer Detail> ? Detail : never,
  ): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** What the rules say about a position, once {@link look} has asked. */
  protected viewOf(node: MoveNode): View | undefined {
    return this.#views.get(node);
  }

  protected async look(call: Call, node: MoveNode): Promise<View> {
    const view = this.#views.get(node) ?? (await call("view", { fen: node.fen }));
    this.#views.set(node, view);
    return view;
  }

  protected override update(changed: PropertyValues): void {
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    super.update(changed);
  }

  protected override updated(): void {
    if (this.#shown !== this.#revealed) revealCurrentMove(this.renderRoot);
    this.#revealed = this.#shown;
    const dialog = this.renderRoot.querySelector("dialog");
    if (dialog && !dialog.open) dialog.show();
    // The focus would fall out of the element when the button that held it goes.
    if (this.#hadFocus && !this.shadowRoot?.activeElement) void this.#refocus();
  }

  async #refocus(): Promise<void> {
    await this.renderRoot.querySelector<LitElement>(".inner")?.updateComplete;
    this.focus({ preventScroll: true });
  }

  #offer(promotions: Step[]): void {
    this.#promotions = promotions;
    if (promotions.length === 0) this.renderRoot.querySelector("maximin-diagram")?.restore();
    this.requestUpdate();
  }

  /** The board at a node. With `play`, it takes the legal moves, or `scene.moves` if that is given. */
  protected board(
    node: MoveNode,
    scene: Partial<Scene> & { moves?: Mark[] | undefined },
    play?: (step: Step) => void,
    stamp?: (cell: string) => void,
  ): TemplateResult {
    const view = this.viewOf(node);
    const { step } = node;
    if (node !== this.#shown) this.#promotions = [];
    if (!view && node.path.at(-1) !== this.#shown?.path.at(-1)) this.#men = sketch(node.fen);
    this.#shown = node;
    this.#men = view?.men ?? this.#men ?? [];
    this.#scene = {
      ...scene,
      men: this.#men,
      flipped: !!scene.flipped !== this.turned,
      moves: play ? (scene.moves ?? view?.moves ?? []) : [],
      highlights: { last: step ? [step.from, step.to] : [], check: view?.check ?? [] },
    };
    const gesture = ({ detail }: CustomEvent<Gesture>): void => {
      if (detail.kind === "stamp") stamp?.(detail.cell);
      if (detail.kind !== "move") return;
      const steps = view?.moves.filter(({ from, to }) => from === detail.from && to === detail.to) ?? [];
      if (steps.length === 1 && steps[0]) play?.(steps[0]);
      else this.#offer(steps);
    };
    return html`<div class="board" tabindex="-1">
      <p class="unseen">${describe(this.#men)}</p>
      <maximin-diagram .scene=${this.#scene} @gesture=${gesture}
        @pointerdown=${() => this.focus({ preventScroll: true })}></maximin-diagram>
      ${play && this.#promotions.length > 0 ? this.#promotionChoice(play) : nothing}
    </div>`;
  }

  #promotionChoice(play: (step: Step) => void): TemplateResult {
    const options = this.#promotions.map((step) => {
      const choose = (): void => {
        this.#promotions = [];
        play(step);
      };
      const role = step.promotion ?? "";
      return { name: role, pieces: [{ color: step.color, role }], choose };
    });
    return chooser({ title: "Promote to", options }, () => this.#offer([]));
  }

  /** The keys that walk a tree of moves. */
  protected walkingKeys(node: MoveNode, go: (node: MoveNode) => void): Record<string, () => unknown> {
    return {
      ArrowLeft: () => node.parent && go(node.parent),
      ArrowRight: () => node.children[0] && go(node.children[0]),
      Home: () => go(node.path.at(-1) ?? node),
      End: () => go(node.end),
    };
  }

  /** The buttons that do the same. */
  protected walkingButtons(node: MoveNode, go: (node: MoveNode) => void): TemplateResult {
    const { Home, ArrowLeft, ArrowRight, End } = this.walkingKeys(node, go);
    const [behind, ahead] = [!!node.parent, node.children.length > 0];
    return html`${iconButton("start", "Go to the start", () => Home?.(), behind)}
      ${iconButton("back", "Step back", () => ArrowLeft?.(), behind)}
      ${iconButton("forward", "Step forward", () => ArrowRight?.(), ahead)}
      ${iconButton("end", "Go to the end", () => End?.(), ahead)}`;
  }

  /** Lays the parts out: side by side where there is room, and otherwise in this order. */
  protected frame(label: string, parts: Record<"head" | "board" | "controls" | "side", unknown>): TemplateResult {
    return html`<div class="stage" role="group" aria-label=${label} @keydown=${(event: KeyboardEvent) => this.handleKey(event)}>
      <div class="head">${parts.head}</div>
      ${parts.board}
      <div class="controls">${parts.controls}${iconButton("flip", "Flip the board", () => this.flip())}</div>
      <div class="side">${parts.side}</div>
    </div>`;
  }
}
