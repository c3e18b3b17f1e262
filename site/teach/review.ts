import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { colorNames } from "../explorer/verdict.ts";
import { MoveNode } from "../stage/node.ts";
import { moveName, notation } from "../stage/notation.ts";
import { define, Stage } from "../stage/stage.ts";
import type { Result, Review } from "./protocol.ts";

const resultWords: Record<Result, string> = { win: "White wins", draw: "Drawn", loss: "Black wins" };

/** `<maximin-review>`: a game from where the tables cover it, with each move that changed its result to practise. */
export class GameReview extends Stage {
  static override styles: CSSResultGroup = [
    Stage.styles,
    css`.strip { display: flex; height: 22px; border: 1px solid var(--line); border-radius: 5px; overflow: hidden }
      .strip i { flex: 1; background: #8b959a }
      .strip .win { background: #fff }
      .strip .loss { background: #111 }
      .strip .here { box-shadow: inset 0 -6px #2a70c9 }`,
  ];
  static override properties = {
    ...Stage.properties,
    review: { attribute: false },
    practiceLink: { attribute: false },
  };

  declare review: Review;
  /** Gives the address at which one side practises a position. */
  declare practiceLink: (fen: string, side: string) => string;

  /** The game's positions, in order. */
  #nodes: MoveNode[] = [];
  #node = new MoveNode("");

  /** The FEN of the position on show. */
  get position(): string {
    return this.#node.fen;
  }

  protected override get keys(): Record<string, () => unknown> {
    return this.walkingKeys(this.#node, (node) => this.#go(node));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("review")) return;
    const root = new MoveNode(this.review.fen);
    this.#nodes = root.extend(this.review.moves);
    for (const { ply } of this.review.turns) this.#nodes[ply + 1]?.note.glyphs.push(2);
    this.#go(root);
  }

  #go(node: MoveNode): void {
    this.#node = node;
    void this.work.run(this.review.variant, (call) => this.look(call, node));
  }

  #turn({ ply, text, better }: Review["turns"][number]): unknown {
    const node = this.#nodes[ply + 1];
    if (!node?.step || !node.parent) return nothing;
    const name = moveName(node);
    const show = (): void => {
      this.#go(node);
      this.reveal();
    };
    return html`<div class="note ${node === this.#node ? "loss" : ""}">
      <p><b>${name}</b> by ${colorNames[node.step.color]}. ${text}</p>
      <div class="actions">
        <a class="action primary" aria-label="Practise ${name}" href=${this.practiceLink(node.parent.fen, node.step.color)}>Practise</a>
        <button class="action" aria-label="Show ${name}" @click=${show}>Show</button>
        <details><summary class="quiet">Answer</summary>${better.slice(0, 5).join(", ")}</details>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { variant, results, turns, moves } = this.review;
    const node = this.#node;
    const go = (to: MoveNode): void => this.#go(to);
    const here = this.#nodes.indexOf(node);
    const changes =
      turns.length === 1 ? "One move changed the result." : `${turns.length || "No"} moves changed the result.`;
    return this.frame("Game review", {
      head: html`<p class="aside">${node.step ? `After ${moveName(node)}` : `The tables cover the game from ${moves[0] ? `move ${moves[0].number}` : "its last position"}`}</p>
        <p class="title" role="status">${resultWords[results[here] ?? "draw"]}</p>`,
      board: this.board(node, { variant }),
      controls: this.walkingButtons(node, go),
      side: html`<div class="strip" aria-hidden="true">${this.#nodes.map(
        (at, i) =>
          html`<i class="${results[i]} ${i === here ? "here" : ""}" title=${moveName(at)} @click=${() => go(at)}></i>`,
      )}</div>
        <p class="aside" aria-hidden="true">The result, move by move: white or black for a win, grey for a draw.</p>
        <p class="lead">${changes}</p>
        ${turns.map((turn) => this.#turn(turn))}
        ${this.work.render()}${notation(this.#nodes[0] ?? node, node, go)}`,
    });
  }
}

define("maximin-review", GameReview);

declare global {
  interface HTMLElementTagNameMap {
    "maximin-review": GameReview;
  }
}
