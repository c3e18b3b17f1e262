import { html, type PropertyValues, type TemplateResult } from "lit";
import { linkTo } from "../link.ts";
import { MoveNode } from "../stage/node.ts";
import { moveName, notation } from "../stage/notation.ts";
import { define, Stage } from "../stage/stage.ts";
import type { Line } from "./protocol.ts";

/** `<maximin-line>`: a board on which to play through one line. Its slot follows the moves. */
export class LinePlayer extends Stage {
  static override properties = { ...Stage.properties, place: { attribute: false } };

  /** The line, and the number of its plies to play at first. */
  declare place: { line: Line; ply: number };

  #root = new MoveNode("");
  #node = this.#root;

  protected override get keys(): Record<string, () => unknown> {
    return this.walkingKeys(this.#node, (node) => this.#go(node));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("place")) return;
    const { line, ply } = this.place;
    this.#root = new MoveNode(line.fen);
    this.#go(this.#root.extend(line.moves)[ply] ?? this.#root);
  }

  #go(node: MoveNode): void {
    this.#node = node;
    void this.work.run(this.place.line.variant, (call) => this.look(call, node));
  }

  protected override render(): TemplateResult {
    const { caption, variant, flipped, drawn } = this.place.line;
    const node = this.#node;
    const go = (to: MoveNode): void => this.#go(to);
    // The explorer opens in a new tab, so that verdicts that took minutes are not lost.
    return this.frame("Line", {
      head: html`<p class="lead">${caption}</p>
        <a class="aside" target="_blank" href=${linkTo({ variant, fen: node.fen, drawn })}>Explore this position in a new tab</a>
        <p class="unseen" aria-live="polite">${moveName(node) || "The start of the line"}</p>`,
      board: this.board(node, { variant, flipped }),
      controls: this.walkingButtons(node, go),
      side: html`${this.work.render()}${notation(this.#root, node, go)}<slot></slot>`,
    });
  }
}

define("maximin-line", LinePlayer);

declare global {
  interface HTMLElementTagNameMap {
    "maximin-line": LinePlayer;
  }
}
