import { html, nothing, type TemplateResult } from "lit";
import type { Color } from "../board/man.ts";
import { capital, colors, counted } from "../kit/words.ts";
import type { Bar, Census } from "./protocol.ts";
import { winIn } from "./words.ts";

export interface Histogram {
  census: Census;
  turn: Color;
  metric: string;
  logarithmic: boolean;
  /** Deeper bars keep their room, and do not show yet. */
  reached: number;
  chosen: Bar | undefined;
  /** Missing while the solve runs. */
  choose: ((bar: Bar) => void) | undefined;
}

/** The least number of columns, so that a few bars do not fill the chart. */
const leastColumns = 12;

/** The nearest bar that is deeper (1) or shallower (-1) than another, if there is one. */
export function beside(census: Census, bar: Bar, direction: number): Bar | undefined {
  const { counts } = census[bar.winner][bar.turn];
  for (let depth = bar.depth + direction; depth in counts; depth += direction) {
    if (counts[depth]) return { ...bar, depth };
  }
  return undefined;
}

/** Positions by depth: White's wins rise from the axis, and Black's hang from it. Each colour's bars are one tab stop. */
export function histogram({ census, turn, metric, logarithmic, reached, chosen, choose }: Histogram): TemplateResult {
  const countsOf = (winner: Color): number[] => census[winner][turn].counts;
  const size = (n: number): number => (logarithmic ? Math.log1p(n) : n);
  const tallest = (winner: Color): number => size(Math.max(0, ...countsOf(winner)));
  const columns = Math.max(leastColumns, ...colors.map((winner) => countsOf(winner).length));
  const tick = [1, 2, 5, 10, 20, 50, 100].find((step) => columns / step <= 12) ?? 200;

  const half = (winner: Color): unknown => {
    const counts = countsOf(winner);
    const top = tallest(winner);
    if (top === 0) return nothing;
    const isChosen = chosen?.winner === winner;
    const stop = isChosen ? chosen.depth : counts.findIndex(Boolean);
    const step = (event: KeyboardEvent, bar: Bar): void => {
      const next = {
        ArrowLeft: beside(census, bar, -1),
        ArrowRight: beside(census, bar, 1),
        Home: { ...bar, depth: counts.findIndex(Boolean) },
        End: { ...bar, depth: counts.length - 1 },
      }[event.key];
      if (!next) return;
      event.preventDefault();
      choose?.(next);
      (event.target as Element).parentElement?.querySelector<HTMLElement>(`[data-depth="${next.depth}"]`)?.focus();
    };
    return html`<div class="half ${winner}" role="group" aria-label="${capital(winner)}'s wins"
      .style=${`flex-grow:${top / (tallest("white") + tallest("black"))}`}>
      ${counts.map((n, depth) => {
        const bar = { winner, turn, depth };
        const label = `${winIn(winner, depth, metric)}: ${counted(n, "position")}`;
        return n === 0
          ? nothing
          : html`<button data-depth=${depth} aria-label=${label} title=${label} ?disabled=${!choose}
              aria-pressed=${isChosen && chosen.depth === depth} tabindex=${depth === stop ? 0 : -1}
              .style=${`grid-column:${depth + 1}`} @click=${() => choose?.(bar)}
              @keydown=${(event: KeyboardEvent) => step(event, bar)}>
              <i ?hidden=${depth > reached} .style=${`--share:${size(n) / top}`}></i>
            </button>`;
      })}
    </div>`;
  };

  return html`<div class="histogram" .style=${`--columns:${columns}`}>
    ${half("white")}
    <div class="axis" aria-hidden="true">
      ${Array.from({ length: Math.ceil(columns / tick) }, (_, i) => html`<span .style=${`grid-column:${i * tick + 1}`}>${i * tick}</span>`)}
    </div>
    ${half("black")}
  </div>`;
}
