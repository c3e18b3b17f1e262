import type { Call } from "../stage/work.ts";
import type { Problem } from "./lesson.ts";
import type { Drill } from "./protocol.ts";

/** The kinds of drill, by the value of `?drills=`. */
export const kinds = {
  win: { label: "Win it", goal: "win", onlyMove: false },
  draw: { label: "Hold the draw", goal: "draw", onlyMove: false },
  "only-win": { label: "Only move to win", goal: "win", onlyMove: true },
  "only-draw": { label: "Only move to draw", goal: "draw", onlyMove: true },
} as const;

export type Kind = keyof typeof kinds;

/** The drill that an address asks for, if it names an ending. */
export function drillAt(query: URLSearchParams): (Drill & { kind: Kind; variant: string }) | undefined {
  const word = (name: string): string => query.get(name)?.trim() ?? "";
  const kind = (Object.keys(kinds) as Kind[]).find((one) => one === word("drills").toLowerCase()) ?? "win";
  const depth = kind === "win" ? Math.min(Math.max(Math.trunc(Number(word("depth")) || 0), 0), 999) : 0;
  return word("ending")
    ? { ...kinds[kind], kind, depth, ending: word("ending"), variant: word("variant") || "chess" }
    : undefined;
}

/** Draws one of a drill's positions. */
export async function drawProblem(call: Call, drill: Drill & { variant: string }): Promise<Problem> {
  const { fen, task, depth } = await call("practiceDrill", drill);
  let text = "";
  if (drill.onlyMove) text = `One move keeps the ${drill.goal}.`;
  else if (drill.depth === depth) text = `Mate in ${depth} against the best defence.`;
  else if (drill.depth > 0)
    text = `No mate in ${drill.depth} turned up, and the ending may have none. This is the nearest: mate in ${depth}.`;
  return { variant: drill.variant, fen, task, title: `Drill: ${drill.ending}`, text };
}
