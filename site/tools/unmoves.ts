import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Gesture, Scene } from "../board/diagram.ts";
import type { Piece } from "../board/man.ts";
import type { Tone } from "../board/marks.ts";
import type { Unmove } from "../engine/protocol.ts";
import { fromRecord, toRecord } from "../explorer/game.ts";
import { colorNames } from "../explorer/verdict.ts";
import { Latest, Panel } from "./panel.ts";

const marks = { only: "the only move", best: "a best move" };
const order: Tone[] = ["win", "cursed", "draw", "blessed", "loss", "unknown"];

/** The rows change places as their values arrive, and a button must keep its meaning. */
const key = ({ fen, uci }: Unmove): string => `${fen} ${uci}`;

/** Where the position can have come from. The men move backwards while it is open. */
export class Unmoves extends Panel {
  readonly #list = new Latest<Unmove[]>(this.host);

  /** The position's own answer comes first, since both may need the same solver. */
  follow(open: boolean): void {
    const { shown, drawn } = this.explorer;
    const values = shown?.state === "solved";
    const list = this.#list;
    list.follow(
      [shown?.node, drawn, values],
      open && shown?.view.faults.length === 0
        ? ({ signal, onProgress }) => {
            const { fen, variant, parent } = shown.node;
            return this.explorer.ask(
              "unmoves",
              { fen, variant, drawn, values, parent: parent?.fen },
              {
                signal,
                onProgress(report) {
                  list.result = report.unmoves ?? list.result;
                  onProgress(report);
                },
              },
            );
          }
        : undefined,
    );
  }

  override scene(): Partial<Scene> {
    // Of several un-moves between two cells, the first is the one that takes nothing back.
    return { moves: this.#list.result?.map(({ from, to, tone }) => ({ from: to, to: from, tone })) ?? [] };
  }

  override apply(gesture: Gesture): void {
    if (gesture.kind !== "move") return;
    const options = (this.#list.result ?? [])
      .filter(({ from, to }) => to === gesture.from && from === gesture.to)
      .map((unmove) => {
        const { color, promotion, capture, tone, san } = unmove;
        const pieces: Piece[] = [promotion ? { color, role: "pawn" } : gesture.piece];
        if (capture) pieces.push(capture);
        return { name: `${san} ${label(unmove)}`, pieces, tone, choose: () => this.#take(unmove) };
      });
    this.host.choose({ title: "Take back", options });
  }

  #take({ fen, uci, played }: Unmove): void {
    if (played) this.explorer.back();
    else void this.explorer.run("", ({ signal }) => this.#prepend(fen, [uci], signal));
  }

  #walk(): Promise<boolean> {
    const { explorer } = this;
    this.#list.stop();
    return explorer.run("Walking back", async (options) => {
      const params = { fen: explorer.node?.fen ?? "", drawn: explorer.drawn };
      const { fen, moves, words } = await explorer.ask("ancestor", params, options);
      if (moves.length > 0) await this.#prepend(fen, moves, options.signal);
      else this.#list.retry();
      explorer.tell(words);
    });
  }

  /** Starts a game further back, which leads by some moves to the position on show and on to all that follows it. */
  async #prepend(fen: string, line: string[], signal: AbortSignal): Promise<void> {
    const { node } = this.explorer;
    if (!node) return;
    const path = node.path.flatMap(({ step }) => step?.uci ?? []).reverse();
    const game = await this.explorer.ask("prepend", { game: toRecord(node.root), path, fen, line }, { signal });
    this.explorer.goTo(fromRecord(game)[0]);
  }

  #row(unmove: Unmove): TemplateResult {
    const { san, mark, verdict, tone, from, to } = unmove;
    const point = (on: boolean) => (): void => this.host.point(on ? { from: to, to: from, tone } : undefined);
    return html`<li class=${tone}><button @click=${() => this.#take(unmove)}
        @pointerenter=${(event: PointerEvent) => event.pointerType !== "touch" && point(true)()} @pointerleave=${point(false)}
        @focus=${point(true)} @blur=${point(false)}>
      <span class="name"><b class="san">${san}</b> <small>${label(unmove)}</small></span>
      ${mark ? html` <span class="badge" title="From there, this was ${marks[mark]}">${mark}</span>` : nothing}
      <span class="before">${verdict || (this.#list.busy ? "…" : "–")}</span>
    </button></li>`;
  }

  render(): unknown {
    const { shown } = this.explorer;
    const all = this.#list.result;
    if (!shown) return nothing;
    const mover = colorNames[shown.view.turn === "white" ? "black" : "white"];
    const group = (title: string, unmoves: Unmove[]): unknown =>
      unmoves.length === 0
        ? nothing
        : html`<div class="draw" role="group" aria-label=${title}>
            <div class="heading" aria-hidden="true"><span class="name"><b>${title}</b> <small>${unmoves.length}</small></span>Before it</div>
            <ul class="rows">${repeat(unmoves, key, (unmove) => this.#row(unmove))}</ul>
          </div>`;
    const sorted =
      all?.toSorted((a, b) => Number(!a.mark) - Number(!b.mark) || order.indexOf(a.tone) - order.indexOf(b.tone)) ?? [];
    return html`<div class="form">
        <div class="row lead">
          <p class="hint">${all?.length === 0 ? `${mover} can have had no last move.` : `What did ${mover} just play? Drag a man backwards, or choose below.`}</p>
          <button @click=${() => this.#walk()}>Deepest ancestor</button>
        </div>
        ${this.#list.render("Valuing the earlier positions")}
      </div>
      <div class="moves unmoves" aria-busy=${this.#list.busy || shown.state === "solving"}>
        ${group(
          "Moves",
          sorted.filter((one) => !one.capture && !one.promotion),
        )}
        ${group(
          "Promotions",
          sorted.filter((one) => !one.capture && one.promotion),
        )}
        ${group(
          "Captures",
          sorted.filter((one) => one.capture),
        )}
      </div>`;
  }
}

/** What a move's name does not say about the position before it. */
const label = ({ from, capture, detail }: Unmove): string =>
  [`from ${from}`, capture && `taking a ${capture.limping ? "limping " : ""}${capture.role}`, detail]
    .filter(Boolean)
    .join(", ");
