import { html, nothing, type TemplateResult } from "lit";
import type { Mark, Tone } from "../board/marks.ts";
import type { Metric, Step, ValuedMove } from "../engine/protocol.ts";
import type { Explorer } from "./explorer.ts";
import type { Shown } from "./valuer.ts";
import { distance } from "./verdict.ts";

/** A legal move with what is known of its value. */
export type Choice = Step & ValuedMove & Mark;

/** The legal moves, best first. `circles` names those that go round in a circle. */
export function choices({ view, answer }: Shown, circles?: string[]): Choice[] {
  if (!answer) return view.moves.map((step) => ({ ...step, tone: "unknown", distances: [] }));
  return answer.moves.flatMap((value) =>
    view.moves
      .filter((step) => step.uci === value.uci)
      .map((step) => ({ ...step, ...value, circle: circles?.includes(step.uci) })),
  );
}

const headings: Record<Tone, string> = {
  win: "Winning",
  unknown: "Unknown",
  cursed: "Drawn by the 50-move rule",
  draw: "Drawing",
  blessed: "Saved by the 50-move rule",
  loss: "Losing",
};

/** All moves, grouped by result. `point` is told which one the pointer or the focus is on. */
export function moveList(explorer: Explorer, point: (mark?: Mark) => void, circles?: string[]): TemplateResult {
  const { shown } = explorer;
  const all = shown ? choices(shown, circles) : [];
  const solved = shown?.state === "solved";

  const button = (move: Choice, columns: Metric[]): TemplateResult => html`<li><button
      @click=${() => explorer.play(move.uci)}
      @pointerenter=${(event: PointerEvent) => event.pointerType !== "touch" && point(move)} @pointerleave=${() => point()}
      @focus=${() => point(move)} @blur=${() => point()}>
    <span class="name"><b class="san">${move.san}</b>${move.note ? html` <small class=${move.changed ? "cursed flag" : ""}>${move.note}</small>` : nothing}${move.circle ? html` <small class="cursed flag">goes round in a circle</small>` : nothing}</span>
    ${columns.map(({ label }, i) => {
      const value = move.distances[i];
      return html` <span class="distance"><span class="unseen">${label} </span>${value ? distance(value) : solved ? "–" : "…"}</span>`;
    })}
  </button></li>`;

  const groups = Object.entries(headings).map(([tone, heading]) => {
    const moves = all.filter((move) => move.tone === tone);
    if (moves.length === 0) return nothing;
    const columns = tone === "draw" || tone === "unknown" ? [] : (shown?.answer?.metrics ?? []);
    const title = tone === "unknown" && !solved ? "Not yet known" : heading;
    return html`<div class="${tone} ${columns.length > 3 ? "crowded" : ""}" role="group" aria-label=${title}>
      <div class="heading" aria-hidden="true">
        <span class="name"><b>${title}</b> <small>${moves.length}</small></span>
        ${columns.map(({ label, meaning }) => html`<abbr class="distance" title=${meaning}>${label}</abbr>`)}
      </div>
      <ul class=${columns.length > 0 ? "rows" : "chips"}>${moves.map((move) => button(move, columns))}</ul>
    </div>`;
  });
  return html`<div class="moves">${groups}</div>`;
}
