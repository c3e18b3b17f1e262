import type { Color } from "../board/man.ts";
import { capital } from "../kit/words.ts";

/** A share in per cent, which reads as none or all only if it is. */
export function percent(part: number, whole: number): string {
  const text = `${((100 * part) / whole).toFixed(1)}%`;
  if (part === 0 || part === whole) return text.replace(".0", "");
  return { "0.0%": "<0.1%", "100.0%": ">99.9%" }[text] ?? text;
}

/** A win of some depth: "White mates in 12", or in another metric "White wins, DTC 12". */
export function winIn(winner: Color, depth: number, metric = "dtm"): string {
  if (metric !== "dtm") return `${capital(winner)} wins, ${metric.toUpperCase()} ${depth}`;
  return depth === 0 ? `${capital(winner)} has mated` : `${capital(winner)} mates in ${depth}`;
}
