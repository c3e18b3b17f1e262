import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { pieceIcon } from "../board/art.ts";
import type { Gesture, Scene } from "../board/diagram.ts";
import { type Piece, pieceName, samePiece } from "../board/man.ts";
import type { Edit, View } from "../engine/protocol.ts";
import { firstPosition } from "../explorer/first.ts";
import { icon, iconButton } from "../explorer/icons.ts";
import { choice, games, turns } from "../kit/controls.ts";
import { colors } from "../kit/words.ts";
import { edit } from "./edit.ts";
import { FairyChoice } from "./fairy-choice.ts";
import { Panel } from "./panel.ts";

/** Sets up a position. Every change goes to the engine, which knows what is allowed. */
export class Editor extends Panel {
  /** What a tap on the board puts there. */
  #brush: Piece | "eraser" | undefined;
  readonly #fairies = new FairyChoice(this.host, this.explorer);

  override scene(): Partial<Scene> {
    // A spare piece that the board no longer has cannot stay in hand.
    const brush = this.#brush;
    if (typeof brush === "object" && !this.explorer.shown?.view.roles.includes(brush.role)) this.#brush = undefined;
    return { moves: "any", stamping: this.#brush !== undefined };
  }

  override apply(gesture: Gesture): void {
    if (gesture.kind === "move") {
      const { piece, from, to } = gesture;
      void edit(this.explorer, { remove: from, put: to ? { ...piece, cell: to } : undefined });
    } else if (gesture.kind === "pick") {
      this.#choose(gesture.piece);
    } else if (gesture.kind === "stamp") {
      const { cell } = gesture;
      const brush = this.#brush;
      const there = this.explorer.shown?.view.men.find((man) => man.cell === cell);
      const erase = typeof brush !== "object" || (there && this.#holds(there));
      void edit(this.explorer, erase ? { remove: cell } : { put: { ...brush, cell } });
    }
  }

  #holds(brush: Piece | "eraser"): boolean {
    const held = this.#brush;
    return typeof held === "object" && typeof brush === "object" ? samePiece(held, brush) : held === brush;
  }

  #choose(brush: Piece | "eraser"): void {
    this.#brush = this.#holds(brush) ? undefined : brush;
    this.host.requestUpdate();
  }

  /** The diagram takes over the pointer, and reports a tap or a drag. A click without a pointer is a key's. */
  #spare(piece: Piece): TemplateResult {
    return html`<button class="spare" aria-label=${pieceName(piece)} aria-pressed=${this.#holds(piece)}
      @pointerdown=${(event: PointerEvent) => this.host.renderRoot.querySelector("maximin-diagram")?.carry(piece, event)}
      @click=${(event: MouseEvent) => event.detail === 0 && this.#choose(piece)}>${pieceIcon(piece)}</button>`;
  }

  #rights(view: View): TemplateResult {
    const change = (one: Edit): void => void edit(this.explorer, one);
    const passing = (event: Event): void => change({ enPassant: (event.target as HTMLSelectElement).value });
    return html`${view.castling.map(
      ({ cell, name, held }) => html`<label><input type="checkbox" .checked=${live(held)}
        @change=${() => change({ toggleCastling: cell })}>${name}</label>`,
    )}${view.limping.map(
      ({ cell, held }) => html`<label><input type="checkbox" .checked=${live(held)}
        @change=${() => change({ toggleLimp: cell })}>The pawn on ${cell} limps</label>`,
    )}${
      view.enPassant.length === 0
        ? nothing
        : html`<label>En passant <select @change=${passing}>
            <option value="" .selected=${live(!view.enPassant.some(({ held }) => held))}>none</option>
            ${view.enPassant.map(({ cell, held }) => html`<option .selected=${live(held)}>${cell}</option>`)}
          </select></label>`
    }`;
  }

  render(): TemplateResult {
    const view = this.explorer.shown?.view;
    if (!view) {
      const start = (): unknown => this.explorer.load("4k3/8/8/8/8/8/8/4K3", { variant: "chess" });
      return html`<div class="form"><div class="row"><button @click=${start}>Kings only</button></div></div>`;
    }
    const change = (one: Edit): void => void edit(this.explorer, one);
    // Directions are those of the screen.
    const sign = this.host.orientation === "black" ? -1 : 1;
    const shift = (x: number, y: number) => (): void => change({ shift: [sign * x, sign * y] });
    const setClock = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (input.reportValidity()) change({ clock: input.valueAsNumber });
    };
    const [current = ""] = view.variant.split("-");
    const roles = view.roles.filter((role) => !view.fairies.some((fairy) => fairy.role === role));
    return html`<div class="form">
      ${choice("Board", games, current, (variant) => this.explorer.load(firstPosition(variant), { variant }))}
      <div class="spares" role="group" aria-label="Spare pieces">
        ${colors.map((color) => roles.map((role) => this.#spare({ color, role })))}
        ${colors.map((color) => html`<div class="more">${view.fairies.map(({ role }) => this.#spare({ color, role }))}</div>`)}
        <button class="eraser" aria-label="Eraser" title="Eraser" aria-pressed=${this.#holds("eraser")}
          @click=${() => this.#choose("eraser")}>${icon("erase")}</button>
      </div>
      <p class="hint">Drag a piece to the board, or tap it and then a square. Drag a man off the board to remove it.</p>
      ${current === "chess" ? this.#fairies.render(view) : nothing}
      ${choice("Side to move", turns, view.turn, (turn) => change({ turn }))}
      <div class="row">
        <label>Clock <input type="number" required min="0" max="9999" .value=${String(view.clock)} @change=${setClock}>
          <span class="hint">plies since a capture or pawn move</span></label>
        ${this.#rights(view)}
      </div>
      <div class="row">
        <button @click=${() => change({ transform: "mirror" })}>Mirror left–right</button>
        <button @click=${() => change({ transform: "flip" })}>Mirror top–bottom</button>
        <button @click=${() => change({ transform: "swap" })}>Swap colours</button>
      </div>
      <div class="row">
        ${iconButton("back", "Shift left", shift(-1, 0))}${iconButton("up", "Shift up", shift(0, 1))}
        ${iconButton("down", "Shift down", shift(0, -1))}${iconButton("forward", "Shift right", shift(1, 0))}
        <button @click=${() => change({ transform: "clear" })}>Kings only</button>
      </div>
    </div>`;
  }
}
