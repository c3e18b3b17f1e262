import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { pieceIcon } from "../board/art.ts";
import type { Gesture } from "../board/diagram.ts";
import { type Color, type Piece, pieceName, samePiece } from "../board/man.ts";
import type { Edit, View } from "../engine/protocol.ts";
import type { MaximinBoard } from "../explorer/element.ts";
import type { Explorer } from "../explorer/explorer.ts";
import { icon, iconButton } from "../explorer/icons.ts";
import { colorNames } from "../explorer/verdict.ts";

const colors: Color[] = ["white", "black"];

/** Sets up a position. Every change goes to the engine, which knows what is allowed. */
export class Editor {
  readonly #host: MaximinBoard;
  readonly #explorer: Explorer;
  /** What a tap on the board puts there. */
  #brush: Piece | "eraser" | undefined;

  constructor(host: MaximinBoard, explorer: Explorer) {
    this.#host = host;
    this.#explorer = explorer;
  }

  get stamping(): boolean {
    return this.#brush !== undefined;
  }

  apply(gesture: Gesture): void {
    if (gesture.kind === "move") {
      const { piece, from, to } = gesture;
      this.#explorer.edit({ remove: from, put: to ? { ...piece, cell: to } : undefined });
    } else if (gesture.kind === "pick") {
      this.#choose(gesture.piece);
    } else {
      const { cell } = gesture;
      const brush = this.#brush;
      const there = this.#explorer.shown?.view.men.find((man) => man.cell === cell);
      const erase = typeof brush !== "object" || (there && this.#holds(there));
      this.#explorer.edit(erase ? { remove: cell } : { put: { ...brush, cell } });
    }
  }

  #holds(brush: Piece | "eraser"): boolean {
    const held = this.#brush;
    return typeof held === "object" && typeof brush === "object" ? samePiece(held, brush) : held === brush;
  }

  #choose(brush: Piece | "eraser"): void {
    this.#brush = this.#holds(brush) ? undefined : brush;
    this.#host.requestUpdate();
  }

  /** The diagram takes over the pointer, and reports a tap or a drag. A click without a pointer is a key's. */
  #spare(piece: Piece): TemplateResult {
    return html`<button class="spare" aria-label=${pieceName(piece)} aria-pressed=${this.#holds(piece)}
      @pointerdown=${(event: PointerEvent) => this.#host.renderRoot.querySelector("maximin-diagram")?.carry(piece, event)}
      @click=${(event: MouseEvent) => event.detail === 0 && this.#choose(piece)}>${pieceIcon(piece)}</button>`;
  }

  #rights(view: View): TemplateResult {
    const edit = (change: Edit): void => this.#explorer.edit(change);
    const passing = (event: Event): void => edit({ enPassant: (event.target as HTMLSelectElement).value });
    return html`${view.castling.map(
      ({ cell, name, held }) => html`<label><input type="checkbox" .checked=${live(held)}
        @change=${() => edit({ toggleCastling: cell })}>${name}</label>`,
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
    const view = this.#explorer.shown?.view;
    if (!view) {
      const start = (): unknown => this.#explorer.load("4k3/8/8/8/8/8/8/4K3");
      return html`<div class="form"><div class="row"><button @click=${start}>Kings only</button></div></div>`;
    }
    const edit = (change: Edit): void => this.#explorer.edit(change);
    // Directions are those of the screen.
    const sign = this.#host.orientation === "black" ? -1 : 1;
    const shift = (x: number, y: number) => (): void => edit({ shift: [sign * x, sign * y] });
    const setClock = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (input.reportValidity()) edit({ clock: input.valueAsNumber });
    };
    return html`<div class="form">
      <div class="spares" role="group" aria-label="Spare pieces">
        ${colors.map((color) => view.roles.map((role) => this.#spare({ color, role })))}
        <button class="eraser" aria-label="Eraser" title="Eraser" aria-pressed=${this.#holds("eraser")}
          @click=${() => this.#choose("eraser")}>${icon("erase")}</button>
      </div>
      <p class="hint">Drag a piece to the board, or tap it and then a square. Drag a man off the board to remove it.</p>
      <div class="row">
        <div class="choice" role="group" aria-label="Side to move">
          ${colors.map(
            (turn) =>
              html`<button aria-pressed=${view.turn === turn} @click=${() => edit({ turn })}>${colorNames[turn]} to move</button>`,
          )}
        </div>
      </div>
      <div class="row">
        <label>Clock <input type="number" required min="0" max="9999" .value=${String(view.clock)} @change=${setClock}>
          <span class="hint">plies since a capture or pawn move</span></label>
        ${this.#rights(view)}
      </div>
      <div class="row">
        <button @click=${() => edit({ transform: "mirror" })}>Mirror left–right</button>
        <button @click=${() => edit({ transform: "flip" })}>Mirror top–bottom</button>
        <button @click=${() => edit({ transform: "swap" })}>Swap colours</button>
      </div>
      <div class="row">
        ${iconButton("back", "Shift left", shift(-1, 0))}${iconButton("up", "Shift up", shift(0, 1))}
        ${iconButton("down", "Shift down", shift(0, -1))}${iconButton("forward", "Shift right", shift(1, 0))}
        <button @click=${() => edit({ transform: "clear" })}>Kings only</button>
      </div>
    </div>`;
  }
}
