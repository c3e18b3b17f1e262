import { type SVGTemplateResult, svg } from "lit";
import type { Point } from "./shape.ts";

/** What a move leads to for the side that plays it. "cursed" and "blessed" are the 50-move rule's draws. */
export type Tone = "win" | "cursed" | "draw" | "blessed" | "loss" | "unknown";

/** A move that the diagram accepts or points out. */
export interface Mark {
  from: string;
  to: string;
  /** Without one, the move's value is kept back. */
  tone?: Tone | undefined;
  /** It wins only by coming back to a position of the game. */
  circle?: boolean | undefined;
}

/** The colours of a teacher's arrows and circles, as in PGN's %cal and %csl. */
export type Ink = "green" | "red" | "blue" | "yellow";

/** A cell of a result map: the result for a man's side if he stood there. */
export interface Spot {
  cell: string;
  tone: Tone;
  /** The moves to mate, if any. */
  text?: string;
  /** The verdict in words. */
  label?: string;
}

export const toneWords: Record<Tone, string> = {
  win: "wins",
  cursed: "wins only without the 50-move rule",
  draw: "draws",
  blessed: "is saved by the 50-move rule",
  loss: "loses",
  unknown: "result unknown",
};

// Each result has a sign as well as a colour.
const equals = "M-.07-.035h.14M-.07.035h.14";
const loop = "M.08.03a.085.085 0 1 1-.02-.09m.02-.04v.06h-.06";
const signs: Record<Tone, string> = {
  win: "M-.08 0h.16M0-.08v.16",
  cursed: equals,
  draw: equals,
  blessed: equals,
  loss: "M-.08 0h.16",
  unknown: "",
};

/** A legal destination: a dot on an empty cell, a ring around a man. */
export function destination({ x, y }: Point, { tone = "unknown", circle }: Mark, occupied: boolean): SVGTemplateResult {
  return svg`<g class="destination ${circle ? "cursed" : tone}" transform="translate(${x} ${y})">
    ${occupied ? svg`<circle class="ring" r=".45"/>` : ""}
    <g transform=${occupied ? "translate(.31 -.31)" : "scale(1)"}><circle r=".17"/><path d=${circle ? loop : signs[tone]}/></g>
  </g>`;
}

/** A cell of a result map. Under a man, its sign and number move to the corner. */
export function spot({ x, y }: Point, { tone, text }: Spot, occupied: boolean): SVGTemplateResult {
  return svg`<g class="destination spot ${tone}" transform="translate(${x} ${y}) ${occupied ? "translate(.24 -.33) scale(.7)" : ""}">
    <rect x=${text ? -0.33 : -0.17} y="-.17" width=${text ? 0.66 : 0.34} height=".34" rx=".17"/>
    <path d=${signs[tone] || "M0 0h.01"} transform=${text ? "translate(-.19) scale(.8)" : "scale(1)"}/>
    <text transform="translate(.08) scale(${(text?.length ?? 0) > 2 ? 0.014 : 0.018})">${text}</text>
  </g>`;
}

export function arrow(from: Point, to: Point, tone: Tone | Ink): SVGTemplateResult {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg`<path class="arrow ${tone}" transform="translate(${from.x} ${from.y}) rotate(${degrees})"
    d="M.3-.075H${length - 0.4}v-.155L${length - 0.02} 0 ${length - 0.4} .23v-.155H.3z"/>`;
}
