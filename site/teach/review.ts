import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { colorNames } from "../explorer/verdict.ts";
import { moveName, notation } from "./notation.ts";
import "./practice.ts";
import type { Result, Review, Task } from "./protocol.ts";
import { button, define, Stage } from "./stage.ts";
import { LessonNode } from "./tree.ts";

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
  static override properties = { ...Stage.properties, review: { attribute: false } };

  declare review: Review;

  /** The game's positions, in order. */
  #nodes: LessonNode[] = [];
  #node = new LessonNode("");
  #practising: { fen: string; task: Task } | undefined;

  protected override get keys(): Record<string, () => unknown> {
    return this.walkingKeys(this.#node, (node) => this.#go(node));
  }

  override handleKey(event: KeyboardEvent): void {
    const practice = this.renderRoot.querySelector("maximin-practice");
    if (practice) practice.handleKey(event);
    else super.handleKey(event);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("review")) return;
    const root = new LessonNode(this.review.fen);
    this.review.moves.reduce((node, step) => node.add(step), root);
    this.#nodes = root.all;
    for (const { ply } of this.review.turns) this.#nodes[ply + 1]?.note.glyphs.push(2);
    this.#go(root);
  }

  #go(node: LessonNode): void {
    this.#node = node;
    void this.work.run(this.review.variant, (call) => this.look(call, node));
  }

  #practise(node: LessonNode | undefined): void {
    this.#practising = node?.parent && { fen: node.parent.fen, task: { student: node.step?.color } };
    if (node) this.#go(node);
    this.requestUpdate();
  }

  #turn({ ply, text, better }: Review["turns"][number]): unknown {
    const node = this.#nodes[ply + 1];
    if (!node?.step) return nothing;
    const name = moveName(node);
    return html`<div class="note ${node === this.#node ? "loss" : ""}">
      <p><b>${name}</b> by ${colorNames[node.step.color]}. ${text}</p>
      <div class="actions">
        <button class="action primary" aria-label="Practise ${name}" @click=${() => this.#practise(node)}>Practise</button>
        <button class="action" aria-label="Show ${name}" @click=${() => this.#go(node)}>Show</button>
        <details><summary class="quiet">Answer</summary>${better.slice(0, 5).join(", ")}</details>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { variant, results, turns, moves } = this.review;
    const node = this.#node;
    const go = (to: LessonNode): void => this.#go(to);
    if (this.#practising) {
      return html`<maximin-practice class="inner" .engine=${this.engine} .variant=${variant} .fen=${this.#practising.fen} .task=${this.#practising.task}>
        <p slot="head" class="aside">Do better than ${moveName(node)}</p>
        <div slot="intro" class="actions">${button("Back to the game", () => this.#practise(undefined))}</div>
      </maximin-practice>`;
    }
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
        <p class="lead">${changes}</p>
        ${turns.map((turn) => this.#turn(turn))}
        ${this.work.render()}${notation(this.#nodes[0] ?? node, node, go)}`,
    });
  }
}

define("maximin-review", GameReview);
