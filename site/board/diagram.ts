import { type CSSResultGroup, html, LitElement, nothing, svg, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { art } from "./art.ts";
import { loadBoard, shapeOf } from "./boards.ts";
import { chess } from "./chess.ts";
import styles from "./diagram.css";
import { describe, type Man, type Piece, pieceName, samePiece } from "./man.ts";
import { arrow, destination, type Ink, type Mark, type Spot, spot, type Tone, toneWords } from "./marks.ts";
import { type Cell, neighbour, type Point, type Shape } from "./shape.ts";

/** What the diagram shows. It knows no rules: the host says which moves there are. */
export interface Scene {
  /** The engine's name for the board. The default is chess. */
  variant?: string | undefined;
  men: Man[];
  flipped?: boolean;
  /** The moves to accept, or "any" to let every man go anywhere, off the board too. Without them it is a picture. */
  moves?: Mark[] | "any" | undefined;
  /** Report each tap as it is, in place of selecting and moving. */
  stamping?: boolean;
  /** The cell of a man whose moves are on offer while none is selected. */
  shows?: string | undefined;
  arrows?: { from: string; to: string; color: Tone | Ink }[];
  circles?: { cell: string; color: Tone | Ink }[];
  map?: Spot[] | undefined;
  /** The cells to highlight, by the reason. */
  highlights?: Partial<Record<"last" | "check" | "fault" | "selected", string[]>>;
}

/** The detail of the diagram's `gesture` event. A missing end lies off the board. */
export type Gesture =
  | { kind: "move"; piece: Piece; from: string | undefined; to: string | undefined }
  | { kind: "stamp"; cell: string }
  /** A man was tapped where every man may move. */
  | { kind: "select"; cell: string }
  /** A carried piece was tapped, not dragged. */
  | { kind: "pick"; piece: Piece };

interface Drag {
  pointer: number;
  piece: Piece;
  from: string | undefined;
  start: Point;
  /** Where the piece is, once the pointer has left the start. */
  at?: Point;
  wasSelected: boolean;
}

const directions: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Pixels that a finger may slip during a tap. */
const slop = 5;

/** An SVG board of any shape, worked by dragging, tapping or keys. A scene goes in, gestures come out. */
export class Diagram extends LitElement {
  static override styles: CSSResultGroup = styles;
  static override properties = { scene: { attribute: false } };
  declare scene: Scene;

  #selected: string | undefined;
  #cursor: string | undefined;
  #pressed: string | undefined;
  #drag: Drag | undefined;
  /** The men with keys that follow them from cell to cell, so that they slide. */
  #men: (Man & { key: number; dropped?: boolean })[] = [];
  #followed: Man[] | undefined;
  #keys = 0;
  #shape: Shape = chess;

  constructor() {
    super();
    this.addEventListener("pointerdown", (event) => this.#press(event));
    this.addEventListener("pointermove", (event) => this.#slide(event));
    this.addEventListener("pointerup", (event) => this.#release(event));
    this.addEventListener("pointercancel", () => this.#drop());
    // A press must not focus a cell, which would turn the arrow keys from the game to the cursor.
    this.addEventListener("mousedown", (event) => event.preventDefault());
    // Nor may a tap go on to click whatever its move has put under the finger.
    this.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  }

  /** Starts to drag a piece that comes from outside the board. */
  carry(piece: Piece, event: PointerEvent): void {
    if (event.button === 0) this.#lift(piece, undefined, event);
  }

  /** Puts back a man whose move the host did not take up. */
  restore(): void {
    this.#follow(this.scene.men);
    this.requestUpdate();
  }

  #lift(piece: Piece, from: string | undefined, event: PointerEvent): void {
    const start = { x: event.clientX, y: event.clientY };
    this.#drag = { pointer: event.pointerId, piece, from, start, wasSelected: from === this.#selected };
    this.setPointerCapture(event.pointerId);
  }

  #drop(): void {
    this.#drag = this.#pressed = undefined;
    this.requestUpdate();
  }

  #press(event: PointerEvent): void {
    const cell = this.#cellUnder(event);
    if (event.button !== 0 || !event.isPrimary || !cell) return;
    this.#pressed = cell;
    const man = this.#manOn(cell);
    if (man && this.#movable(cell) && !this.scene.stamping && !this.#mark(this.#active, cell)) {
      this.#lift(man, cell, event);
      if (this.scene.moves !== "any") this.#select(cell);
    }
  }

  #slide(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    if (!drag.at && Math.hypot(event.clientX - drag.start.x, event.clientY - drag.start.y) < slop) return;
    const matrix = this.renderRoot.querySelector("svg")?.getScreenCTM()?.inverse();
    drag.at = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
    this.requestUpdate();
  }

  #release(event: PointerEvent): void {
    const drag = this.#drag;
    if (event.button !== 0 || (drag ? drag.pointer !== event.pointerId : !event.isPrimary)) return;
    const [pressed, cell] = [this.#pressed, this.#cellUnder(event)];
    this.#drop();
    const free = this.scene.moves === "any";
    if (drag && !drag.from && !cell) {
      this.#emit({ kind: "pick", piece: drag.piece });
    } else if (drag?.at && cell !== drag.from) {
      if (free || this.#mark(drag.from, cell)) this.#move(drag.piece, drag.from, cell, true);
      else this.#select(undefined);
    } else if (cell && cell === pressed && (!drag || drag.wasSelected || free)) {
      this.#tap(cell);
    }
  }

  #tap(cell: string): void {
    const from = this.#active;
    const man = this.#manOn(from);
    if (this.scene.stamping) this.#emit({ kind: "stamp", cell });
    else if (cell === this.#selected) this.#select(undefined);
    else if (man && (this.scene.moves === "any" || this.#mark(from, cell))) this.#move(man, from, cell);
    else this.#select(this.#movable(cell) ? cell : undefined);
    if (this.#selected === cell && this.scene.moves === "any") this.#emit({ kind: "select", cell });
  }

  #key(event: KeyboardEvent, cell: Cell): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = directions[event.key];
    const man = this.#manOn(cell.name);
    if (direction) {
      const sign = this.scene.flipped ? -1 : 1;
      const next = neighbour(this.#shape, cell, { x: sign * direction.x, y: sign * direction.y });
      this.renderRoot.querySelector<SVGElement>(`[data-cell="${next.name}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#tap(cell.name);
    } else if (event.key === "Escape" && this.#selected) {
      this.#select(undefined);
    } else if ((event.key === "Delete" || event.key === "Backspace") && man && this.scene.moves === "any") {
      this.#move(man, cell.name, undefined);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  #move(piece: Piece, from: string | undefined, to: string | undefined, dropped = false): void {
    // The man stays where it was put until the host sends other men.
    const man = this.#men.find((other) => other.cell === from);
    if (man && to) Object.assign(man, { cell: to, dropped });
    this.#select(undefined);
    this.#emit({ kind: "move", piece: { color: piece.color, role: piece.role }, from, to });
  }

  #emit(detail: Gesture): void {
    this.dispatchEvent(new CustomEvent("gesture", { detail }));
  }

  #select(cell: string | undefined): void {
    this.#selected = cell;
    this.requestUpdate();
  }

  /** The man whose moves are on offer. */
  get #active(): string | undefined {
    return this.#selected ?? this.scene.shows;
  }

  #manOn(cell: string | undefined): Man | undefined {
    return this.scene.men.find((man) => man.cell === cell);
  }

  #movable(cell: string): boolean {
    const { moves } = this.scene;
    return moves === "any" ? !!this.#manOn(cell) : !!moves?.some((move) => move.from === cell);
  }

  #mark(from: string | undefined, to: string | undefined): Mark | undefined {
    const { moves } = this.scene;
    return moves === "any" ? undefined : moves?.find((move) => move.from === from && move.to === to);
  }

  /** Asks the browser each time, so the answer holds for any outline and after any shift of the page. */
  #cellUnder(event: PointerEvent): string | undefined {
    const found = this.shadowRoot?.elementFromPoint(event.clientX, event.clientY);
    return (this.renderRoot.contains(found ?? null) && found?.getAttribute("data-cell")) || undefined;
  }

  #centre(name: string): Point {
    const [shape, { flipped }] = [this.#shape, this.scene];
    const { x, y } = shape.cells.find((cell) => cell.name === name) ?? { x: 0, y: 0 };
    return flipped ? { x: shape.width - x, y: shape.height - y } : { x, y };
  }

  /** Waits for a scene, and for the shape of its board. */
  protected override shouldUpdate(): boolean {
    if (!this.scene) return false;
    const { variant, men } = this.scene;
    const shape = shapeOf(variant);
    if (!shape) void loadBoard(variant).then(() => this.requestUpdate());
    else if (shape !== this.#shape) [this.#shape, this.#men, this.#cursor] = [shape, [], undefined];
    if (shape && men !== this.#followed) this.#follow(men);
    return !!shape;
  }

  #follow(men: Man[]): void {
    this.#followed = men;
    const stays = (a: Man, b: Man): boolean => a.cell === b.cell && samePiece(a, b);
    const moved = this.#men.filter((old) => !men.some((man) => stays(old, man)));
    if (moved.length > 0) this.#selected = this.#drag = undefined;
    const take = (man: Man): { key: number } | undefined => {
      const index = moved.findIndex((old) => samePiece(old, man));
      return index < 0 ? undefined : moved.splice(index, 1)[0];
    };
    this.#men = men
      .map((man) => ({ ...man, key: (this.#men.find((old) => stays(old, man)) ?? take(man))?.key ?? this.#keys++ }))
      .sort((a, b) => a.key - b.key);
  }

  #cell(cell: Cell, cursor: string | undefined): TemplateResult {
    const { x, y } = this.#centre(cell.name);
    const man = this.#manOn(cell.name);
    const mark = this.#mark(this.#active, cell.name);
    const { moves, map } = this.scene;
    if (!moves)
      return svg`<polygon class="cell shade${cell.shade}" points=${this.#shape.outline} transform="translate(${x} ${y})"/>`;
    const there = map?.find((one) => one.cell === cell.name);
    const label = [
      cell.name,
      man && pieceName(man),
      mark && (mark.tone ? `move here: ${toneWords[mark.tone]}` : "move here"),
      mark?.circle && "goes round in a circle",
      there && (there.label ?? toneWords[there.tone]),
    ];
    return svg`<polygon class="cell shade${cell.shade} ${this.#movable(cell.name) ? "movable" : ""}"
      data-cell=${cell.name} points=${this.#shape.outline} transform="translate(${x} ${y})"
      role="button" aria-label=${label.filter(Boolean).join(", ")} aria-pressed=${cell.name === this.#selected}
      tabindex=${cell.name === cursor ? 0 : -1}
      @keydown=${(event: KeyboardEvent) => this.#key(event, cell)}
      @click=${(event: PointerEvent) => event.detail === 0 && !event.pointerType && this.#tap(cell.name)}
      @focus=${() => {
        this.#cursor = cell.name;
        this.requestUpdate();
      }}/>`;
  }

  #highlight(kind: string, cell: string | undefined): unknown {
    if (!cell) return nothing;
    const { x, y } = this.#centre(cell);
    return svg`<polygon class=${kind} points=${this.#shape.outline} transform="translate(${x} ${y})"/>`;
  }

  protected override render(): TemplateResult {
    const shape = this.#shape;
    const { flipped = false, highlights = {}, men, moves, arrows, circles, map } = this.scene;
    const cursor = this.#cursor ?? (men[0]?.cell || shape.cells[0]?.name);
    const drag = this.#drag;
    const selected = this.#selected;
    const marks = shape.cells.flatMap((cell) => this.#mark(this.#active, cell.name) ?? []);
    // A browser decides whether a touch scrolls before any pointer event, and only for HTML elements by CSS.
    const holdStill = (event: TouchEvent): unknown => this.#drag && event.preventDefault();
    return html`<svg viewBox="0 0 ${shape.width} ${shape.height}" role=${moves ? "group" : "img"}
      aria-label=${moves ? "Board" : describe(men)} class=${shape === chess ? "" : "hexagons"}
      @touchstart=${{ handleEvent: holdStill, passive: false }}>
      <radialGradient id="check"><stop offset=".2" stop-color="#e5231b"/><stop offset="1" stop-color="#e5231b" stop-opacity="0"/></radialGradient>
      <g class="cells">${shape.cells.map((cell) => this.#cell(cell, cursor))}</g>
      <g class="overlay" aria-hidden="true">
        ${map?.map(({ cell, tone }) => this.#highlight(`tint ${tone}`, cell))}
        ${Object.entries(highlights).map(([kind, cells]) => cells.map((cell) => this.#highlight(kind, cell)))}
        ${this.#highlight("selected", selected)}
        ${shape.labels(flipped).map(({ cell, text, offset }) => {
          const { x, y } = this.#centre(cell.name);
          return svg`<text class="label" transform="translate(${x + offset.x} ${y + offset.y}) scale(.0125)">${text}</text>`;
        })}
        ${repeat(
          this.#men,
          (man) => man.key,
          (man) => {
            const { x, y } = this.#centre(man.cell);
            return svg`<g class="man ${drag?.at && drag.from === man.cell ? "lifted" : ""} ${man.dropped ? "dropped" : ""}"
              .style=${`transform:translate(${x}px,${y}px)`}>${art(man)}</g>`;
          },
        )}
        ${circles?.map(({ cell, color }) => {
          const { x, y } = this.#centre(cell);
          return svg`<circle class="ring ${color}" cx=${x} cy=${y} r=".45"/>`;
        })}
        ${marks.length > 0 ? nothing : map?.map((one) => spot(this.#centre(one.cell), one, !!this.#manOn(one.cell)))}
        ${arrows?.map(({ from, to, color }) => arrow(this.#centre(from), this.#centre(to), color))}
        ${marks.map((mark) => destination(this.#centre(mark.to), mark, !!this.#manOn(mark.to)))}
        ${this.#highlight("cursor", cursor)}
        ${drag?.at ? svg`<g transform="translate(${drag.at.x} ${drag.at.y}) scale(1.15)">${art(drag.piece)}</g>` : nothing}
      </g>
    </svg>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "maximin-diagram": Diagram;
  }
}
