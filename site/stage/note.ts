import type { Color } from "../board/man.ts";
import type { Ink } from "../board/marks.ts";

/** What a lesson says about one position. */
export interface Note {
  text: string;
  glyphs: number[];
  /** Arrows, and circles as arrows that end where they start. */
  shapes: { from: string; to: string; color: Ink }[];
  /** The cell of the man whose result map is shown. */
  map?: string | undefined;
  exercise?: Task | undefined;
  /** Other programs' commands. */
  other: string[];
}

/** What a student is asked to do. The tables fill in whatever is left out. */
export interface Task {
  /** The default is the winner, or in a draw the weaker side. */
  student?: Color | undefined;
  /** "mate" is a win that must be played out. */
  goal?: "win" | "mate" | "draw" | undefined;
  /** The number of moves for which to keep the result. */
  moves?: number | undefined;
}
