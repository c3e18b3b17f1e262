import { html, type TemplateResult } from "lit";
import type { Color } from "../board/man.ts";
import { capital, counted, grouped } from "../kit/words.ts";
import type { Census } from "./protocol.ts";
import { percent } from "./words.ts";

/** The shares won, drawn and lost with one colour to move. Until the census is whole, the rest is undecided. */
export function shares(census: Census, turn: Color, whole: boolean): TemplateResult {
  const won = (winner: Color): number => census[winner][turn].counts.reduce((sum, n) => sum + n, 0);
  const legal = census.white[turn].legal || census.black[turn].legal;
  const parts = [
    ["white", "White wins", won("white")],
    ["level", whole ? "Draw" : "Undecided", legal - won("white") - won("black")],
    ["black", "Black wins", won("black")],
  ] as const;
  return html`<div class="card shares" role="group" aria-label="${capital(turn)} to move">
    <p class="heading"><b>${capital(turn)} to move</b><span class="hint">${legal ? counted(legal, "position") : ""}</span></p>
    <div class="split">
      ${parts.map(([kind, , n]) => html`<i class=${kind} ?hidden=${!legal || n === 0} .style=${`flex-grow:${n}`}></i>`)}
    </div>
    <dl>
      ${parts.map(
        ([kind, name, n]) => html`<div class=${kind}>
          <dt>${name}</dt>
          <dd><b>${legal ? percent(n, legal) : "…"}</b> <span class="hint">${legal || kind !== "level" ? grouped(n) : "…"}</span></dd>
        </div>`,
      )}
    </dl>
  </div>`;
}
