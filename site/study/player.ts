import { html, nothing, type TemplateResult } from "lit";
import type { Scene } from "../board/diagram.ts";
import { iconButton } from "../explorer/icons.ts";
import { revealCurrentMove } from "../explorer/notation.ts";
import { linkTo } from "../link.ts";
import type { Screen } from "../page/screen.ts";
import type { Line } from "./protocol.ts";

/** A board on which to play through one line. */
export class Player {
  readonly #host: Screen;
  #line: Line | undefined;
  #ply = 0;
  #scene: Scene = { men: [] };
  #problem = "";

  constructor(host: Screen) {
    this.#host = host;
  }

  get line(): Line | undefined {
    return this.#line;
  }

  get #fen(): string {
    return this.#line?.moves[this.#ply - 1]?.fen ?? this.#line?.fen ?? "";
  }

  /** Shows a line after some of its plies. */
  async show(line: Line | undefined, ply = 0): Promise<void> {
    this.#line = line;
    this.#ply = Math.max(0, Math.min(ply, line?.moves.length ?? 0));
    this.#host.requestUpdate();
    if (!line) return;
    const [fen, last, { variant, flipped }] = [this.#fen, line.moves[this.#ply - 1], line];
    try {
      const { men, check } = await (await this.#host.engine()).call("view", { fen, variant });
      if (line !== this.#line || fen !== this.#fen) return;
      this.#scene = { variant, men, flipped, highlights: { check, last: last ? [last.from, last.to] : [] } };
      this.#problem = "";
    } catch (error) {
      this.#problem = (error as Error).message;
    }
    this.#host.requestUpdate();
    revealCurrentMove(this.#host.renderRoot);
  }

  /** Steps along the line by the left and right arrows. */
  key(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.metaKey || !this.#line) return;
    event.preventDefault();
    void this.show(this.#line, this.#ply + step);
  }

  render(): TemplateResult | typeof nothing {
    const [line, ply] = [this.#line, this.#ply];
    if (!line) return nothing;
    const { variant, moves, drawn } = line;
    const go = (to: number) => (): Promise<void> => this.show(line, to);
    const prefix = (index: number): string => {
      const { color, number } = moves[index] ?? {};
      return color === "white" ? `${number}. ` : index === 0 ? `${number}... ` : "";
    };
    return html`<section class="player" aria-label="Board" @keydown=${(event: KeyboardEvent) => this.key(event)}>
      <maximin-diagram .scene=${this.#scene}></maximin-diagram>
      <div class="controls">
        ${iconButton("start", "To the start", go(0), ply > 0)}
        ${iconButton("back", "Back", go(ply - 1), ply > 0)}
        ${iconButton("forward", "Forward", go(ply + 1), ply < moves.length)}
        ${iconButton("end", "To the end", go(moves.length), ply < moves.length)}
      </div>
      <p class="caption">${line.caption}</p>
      <p class="unseen" aria-live="polite">${ply > 0 ? `${prefix(ply - 1)}${moves[ply - 1]?.san}` : "The start of the line"}</p>
      ${this.#problem && html`<p class="warning" role="alert">${this.#problem}</p>`}
      <p class="notation">${moves.map(
        (
          move,
          index,
        ) => html`<button aria-current=${index + 1 === ply} tabindex=${index === Math.max(ply - 1, 0) ? 0 : -1}
          @click=${go(index + 1)}><small>${prefix(index)}</small>${move.san}</button> `,
      )}</p>
      <a href=${linkTo({ variant, fen: this.#fen, drawn })}>Open this position in the explorer</a>
    </section>`;
  }
}
