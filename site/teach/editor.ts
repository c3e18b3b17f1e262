import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Color } from "../board/man.ts";
import type { Ink, Spot } from "../board/marks.ts";
import type { Step } from "../engine/protocol.ts";
import forms from "../kit/forms.css";
import { drawn, MoveNode } from "../stage/node.ts";
import { glyphSigns, moveName, notation } from "../stage/notation.ts";
import { button, define, Stage } from "../stage/stage.ts";
import styles from "./editor.css";
import type { Task } from "./protocol.ts";
import type { Chapter } from "./tree.ts";

const inks: Ink[] = ["green", "red", "blue", "yellow"];

type Tool = "move" | "map" | Ink;

const advice = (tool: Tool): string => {
  if (tool === "move") return "Play moves on the board. Dragging with the right button draws an arrow.";
  if (tool === "map") return "Tap a man to show the result for each cell that it could stand on.";
  return "Tap two cells for an arrow, or one twice for a circle. Drawing it again rubs it out.";
};

const entered = (event: Event): string => (event.target as HTMLInputElement).value;

/** `<maximin-chapter-editor>`: edits a chapter in place, and sends an `edit` event after each change. */
export class ChapterEditor extends Stage {
  static override styles: CSSResultGroup = [forms, Stage.styles, styles];
  static override properties = { ...Stage.properties, chapter: { attribute: false } };

  declare chapter: Chapter;

  #node = new MoveNode("");
  #tool: Tool = "move";
  /** Where the arrow that is being drawn starts. */
  #tail: string | undefined;
  #map: Spot[] | undefined;

  constructor() {
    super();
    // As on Lichess, the right button draws, and the modifier keys choose the colour.
    this.addEventListener("contextmenu", (event) => this.#cellAt(event) && event.preventDefault());
    this.addEventListener("pointerdown", (event) => {
      if (event.button === 2) this.#tail = this.#cellAt(event);
    });
    this.addEventListener("pointerup", (event) => {
      const cell = this.#cellAt(event);
      const ink = inks[Number(event.shiftKey || event.ctrlKey) + 2 * Number(event.altKey || event.metaKey)];
      if (event.button === 2 && this.#tail && cell && ink) this.#draw(this.#tail, cell, ink);
    });
  }

  goTo(node: MoveNode): void {
    this.#node = node;
    this.#tail = this.#map = undefined;
    void this.work.run(this.chapter.variant, async (call) => {
      await this.look(call, node);
      if (node.note.map) this.#map = await call("map", { fen: node.fen, cell: node.note.map });
    });
  }

  protected override get keys(): Record<string, () => unknown> {
    return this.walkingKeys(this.#node, (node) => this.goTo(node));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("chapter")) return;
    // An undone change brings a copy of the chapter, in which the editor keeps its place.
    const { root } = this.chapter;
    const nodes = new Map(root.all.reverse().map((node) => [node.fen, node]));
    this.goTo(this.#node.path.flatMap(({ fen }) => nodes.get(fen) ?? [])[0] ?? root);
  }

  #cellAt({ clientX, clientY }: MouseEvent): string | undefined {
    const under = this.renderRoot.querySelector("maximin-diagram")?.shadowRoot?.elementFromPoint(clientX, clientY);
    return under?.getAttribute("data-cell") ?? undefined;
  }

  #edit(change: () => unknown): void {
    change();
    this.requestUpdate();
    this.dispatchEvent(new Event("edit"));
  }

  #play(step: Step): void {
    this.#edit(() => this.goTo(this.#node.child(step.uci) ?? this.#node.add(step)));
  }

  #draw(from: string, to: string, color: Ink): void {
    const { note } = this.#node;
    const old = note.shapes.find((shape) => shape.from === from && shape.to === to);
    this.#tail = undefined;
    this.#edit(() => {
      note.shapes = note.shapes.filter((shape) => shape !== old);
      if (old?.color !== color) note.shapes.push({ from, to, color });
    });
  }

  #stamp(cell: string): void {
    const [node, tool] = [this.#node, this.#tool];
    if (tool === "map") {
      const occupied = this.viewOf(node)?.men.some((man) => man.cell === cell);
      this.#edit(() => Object.assign(node.note, { map: occupied && cell !== node.note.map ? cell : undefined }));
      this.goTo(node);
    } else if (this.#tail && tool !== "move") {
      this.#draw(this.#tail, cell, tool);
    } else {
      this.#tail = cell;
      this.requestUpdate();
    }
  }

  #tools(): TemplateResult {
    const choose = (tool: Tool): void => {
      [this.#tool, this.#tail] = [tool, undefined];
      this.requestUpdate();
    };
    const tool = (name: Tool, label: string): TemplateResult =>
      html`<button class="action" aria-pressed=${this.#tool === name} @click=${() => choose(name)}>${label}</button>`;
    return html`<div class="actions" role="group" aria-label="What a tap on the board does">
        ${tool("move", "Move")}
        ${inks.map(
          (ink) => html`<button class="action pen ${ink}" aria-label="Draw in ${ink}" title="Draw in ${ink}"
            aria-pressed=${this.#tool === ink} @click=${() => choose(ink)}></button>`,
        )}
        ${tool("map", "Result map")}
      </div>
      <p class="hint">${advice(this.#tool)}</p>`;
  }

  #exercise(): TemplateResult {
    const { note } = this.#node;
    const task = note.exercise;
    const student = task?.student ?? this.viewOf(this.#node)?.turn;
    const set = (change: Task): void =>
      this.#edit(() => Object.assign(note, { exercise: { ...task, student, ...change } }));
    const setGoal = (goal: string): void => {
      if (goal === "none") this.#edit(() => Object.assign(note, { exercise: undefined }));
      else set({ goal: (goal || undefined) as Task["goal"] });
    };
    const setMoves = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (input.reportValidity()) set({ moves: Number(input.value) });
    };
    const options = (chosen: string | undefined, labels: Record<string, string>): TemplateResult[] =>
      Object.entries(labels).map(
        ([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
      );
    return html`<div class="actions">
      <label>Exercise<select @change=${(event: Event) => setGoal(entered(event))}>
        ${options(task ? (task.goal ?? "") : "none", { none: "None here", win: "Win", mate: "Give mate", draw: "Hold the draw", "": "Keep the result" })}
      </select></label>
      ${
        task
          ? html`<label>as<select aria-label="as which side" @change=${(event: Event) => set({ student: entered(event) as Color })}>
              ${options(student, { white: "White", black: "Black" })}</select></label>
            <label>Moves<input type="number" min="1" max="200" placeholder="Auto" .value=${live(String(task.moves || ""))} @input=${setMoves}></label>`
          : nothing
      }
    </div>`;
  }

  #moveTools(node: MoveNode, parent: MoveNode): TemplateResult {
    const { note, branch } = node;
    const mark = (glyph: number): void => {
      const others = note.glyphs.filter((old) => !glyphSigns[old]);
      note.glyphs = note.glyphs.includes(glyph) ? others : [glyph, ...others];
    };
    const promote = (): unknown => branch?.parent?.children.sort((a, b) => Number(b === branch) - Number(a === branch));
    const remove = (): void => {
      parent.children = parent.children.filter((child) => child !== node);
      this.goTo(parent);
    };
    return html`<div class="actions">
      ${Object.entries({ 1: "Good move", 2: "Mistake", 6: "Dubious move" }).map(
        ([
          glyph,
          label,
        ]) => html`<button class="action" aria-label="${glyphSigns[Number(glyph)]} ${label}" title=${label}
          aria-pressed=${note.glyphs.includes(Number(glyph))} @click=${() => this.#edit(() => mark(Number(glyph)))}>${glyphSigns[Number(glyph)]}</button>`,
      )}
      ${branch ? button("Promote line", () => this.#edit(promote)) : nothing}
      ${button("Delete from here", () => this.#edit(remove))}
    </div>`;
  }

  /** Turning the board here chooses how the student will see it. */
  override flip(): void {
    this.#edit(() =>
      Object.assign(this.chapter, { orientation: this.chapter.orientation === "white" ? "black" : "white" }),
    );
  }

  protected override render(): TemplateResult {
    const { chapter } = this;
    const node = this.#node;
    const go = (to: MoveNode): void => this.goTo(to);
    const { arrows, circles } = drawn(node.note);
    if (this.#tail) circles.push({ cell: this.#tail, color: "unknown" });
    const scene = {
      variant: chapter.variant,
      flipped: chapter.orientation === "black",
      stamping: this.#tool !== "move",
      map: this.#map,
      arrows,
      circles,
    };
    return this.frame("Chapter editor", {
      head: html`<label class="stack">Chapter title<input .value=${live(chapter.title)}
        @input=${(event: Event) => this.#edit(() => Object.assign(chapter, { title: entered(event) }))}></label>`,
      board: this.board(
        node,
        scene,
        (step) => this.#play(step),
        (cell) => this.#stamp(cell),
      ),
      controls: this.walkingButtons(node, go),
      side: html`${this.#tools()}
        <label class="stack">Comment ${node.step ? `after ${moveName(node)}` : "at the start"}<textarea rows="4" .value=${live(node.note.text)}
          @input=${(event: Event) => this.#edit(() => Object.assign(node.note, { text: entered(event) }))}></textarea></label>
        ${this.#exercise()}
        ${node.parent ? this.#moveTools(node, node.parent) : nothing}
        ${this.work.render()}${notation(chapter.root, node, go)}`,
    });
  }
}

define("maximin-chapter-editor", ChapterEditor);

declare global {
  interface HTMLElementTagNameMap {
    "maximin-chapter-editor": ChapterEditor;
  }
}
