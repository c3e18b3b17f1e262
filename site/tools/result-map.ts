import { html, nothing } from "lit";
import { pieceIcon } from "../board/art.ts";
import type { Gesture, Scene } from "../board/diagram.ts";
import { type Man, pieceName, samePiece } from "../board/man.ts";
import type { Spot } from "../board/marks.ts";
import type { Shown } from "../explorer/valuer.ts";
import { colorNames } from "../explorer/verdict.ts";
import { edit } from "./edit.ts";
import { Latest, Panel } from "./panel.ts";

const legend = [
  ["win", "+", "wins"],
  ["cursed", "=", "wins only without the 50-move rule"],
  ["draw", "=", "draws"],
  ["blessed", "=", "is saved by the 50-move rule"],
  ["loss", "−", "loses"],
  ["unknown", "·", "has no known result"],
] as const;

/** The result with one man on each cell. Once a man is picked it stays on the board, whichever tab is open. */
export class ResultMap extends Panel {
  readonly #spots = new Latest<Spot[]>(this.host);
  #man: Man | undefined;
  /** The position in which the man was last seen. */
  #seen: Shown | undefined;

  get man(): Man | undefined {
    return this.#man;
  }

  get spots(): Spot[] | undefined {
    return this.#spots.result;
  }

  pick(man: Man | undefined): void {
    this.#man = man;
    this.host.requestUpdate();
  }

  override async prepare(): Promise<void> {
    this.pick(
      this.#man ?? this.explorer.shown?.view.men.find(({ role, color }) => role === "king" && color === "white"),
    );
  }

  follow(): void {
    const { drawn } = this.explorer;
    const shown = this.host.isConnected ? this.explorer.shown : undefined;
    if (shown && this.#seen && this.#man && shown.node !== this.#seen.node)
      this.#man = track(this.#man, this.#seen, shown);
    this.#seen = shown;
    const cell = this.#man?.cell;
    this.#spots.follow(
      [shown?.node, cell, drawn],
      shown?.view.faults.length === 0 && shown.state !== "stopped" && cell
        ? (options) =>
            this.explorer.ask("map", { fen: shown.node.fen, variant: shown.node.variant, cell, drawn }, options)
        : undefined,
    );
  }

  override scene(): Partial<Scene> {
    return { moves: "any" };
  }

  override apply(gesture: Gesture): void {
    if (gesture.kind === "select") this.pick(this.explorer.shown?.view.men.find(({ cell }) => cell === gesture.cell));
    if (gesture.kind !== "move") return;
    const { piece, from, to } = gesture;
    void edit(this.explorer, { remove: from, put: to ? { ...piece, cell: to } : undefined });
  }

  render(): unknown {
    const view = this.explorer.shown?.view;
    const [man, spots] = [this.#man, this.spots];
    if (!view) return nothing;
    const square = view.variant.startsWith("starchess") ? "cell" : "square";
    return html`<div class="form">
      <p class="hint">Pick a man, and each ${square} shows the result if he stood there, with ${colorNames[view.turn]} to move.
        Drag the others anywhere and watch it change.</p>
      <div class="row men" role="group" aria-label="Man to map">
        ${view.men
          .toSorted((a, b) => b.color.localeCompare(a.color) || view.roles.indexOf(a.role) - view.roles.indexOf(b.role))
          .map(
            (one) => html`<button aria-label="${pieceName(one)} on ${one.cell}" aria-pressed=${one.cell === man?.cell}
            @click=${() => this.pick(one.cell === man?.cell ? undefined : one)}>${pieceIcon(one)}${one.cell}</button>`,
          )}
      </div>
      ${this.#spots.render("Mapping")}
      ${
        man && spots
          ? html`<ul class="legend" aria-label="Results">
              ${legend.map(([tone, sign, words]) => {
                const cells = spots.filter((spot) => spot.tone === tone).map(({ cell }) => cell);
                if (cells.length === 0) return nothing;
                return html`<li class=${tone}><i aria-hidden="true">${sign}</i>
                  <b>${colorNames[man.color]} ${words} from ${cells.length} ${square}${cells.length > 1 ? "s" : ""}</b> <span class="hint">${cells.join(" ")}</span></li>`;
              })}
            </ul>
            <p class="hint">A number counts the moves to mate. A ${square} with no sign would be illegal.</p>`
          : nothing
      }
    </div>`;
  }
}

/** Finds a man in the next position on show: where his move took him, where he stood, or where one like him is new. */
function track(man: Man, before: Shown, now: Shown): Man | undefined {
  const { men } = now.view;
  const on = (cell: string | undefined): Man | undefined =>
    men.find((one) => one.cell === cell && one.color === man.color);
  if (now.node.parent === before.node && now.node.step?.from === man.cell) return on(now.node.step.to);
  if (before.node.parent === now.node && before.node.step?.to === man.cell) return on(before.node.step.from);
  const alike = men.filter((one) => samePiece(one, man));
  const isNew = (one: Man): boolean => !before.view.men.some((old) => old.cell === one.cell && samePiece(old, one));
  return alike.find(({ cell }) => cell === man.cell) ?? alike.find(isNew);
}
