import type { Color, Man, Piece } from "../board/man.ts";
import type { Method, Report } from "../engine/protocol.ts";

/** The methods of wasm/program/report.go. */
export interface ReportMethods {
  /** Lists a board's endings. With fairy men, it leaves out those that have none. */
  "report.endings": Method<object, { variant: string; endings: EndingInfo[] }>;
  /** Describes an ending, and the nearest of those that it can turn into. */
  "report.ending": Method<{ ending: string }, { variant: string; ending: EndingInfo; next: EndingInfo[] }>;
  /** Solves an ending and counts both colours' wins. */
  "report.census": Method<{ ending: string; metric: string }, Census, Report & { census: Census }>;
  /** Draws a few positions of one depth at random, and gives their FENs. */
  "report.examples": Method<{ ending: string; metric: string; seed: number } & Bar, string[], Report>;
  /** Lists the mutual and the B1-M zugzwangs, or else only the vital ones. */
  "report.zugzwangs": Method<{ ending: string; vital: boolean }, ZugzwangGroup[], Report>;
  /** Gives the cells to which a piece can move on an empty board. */
  "report.reach": Method<Man, string[]>;
}

export interface EndingInfo {
  name: string;
  /** Such as "queen against rook". */
  words: string;
  /** Both sides' men, kings included. */
  pieces: Piece[];
  pawns: number;
  /** What a solve takes in a browser, in a sentence, if that is worth asking first. */
  cost: string;
}

/** The wins of one colour and one depth, with one colour to move. */
export interface Bar {
  winner: Color;
  turn: Color;
  depth: number;
}

/** Positions are counted as placements: mirror images are several. */
export interface Wins {
  /** The legal positions with this colour to move, or 0 until the solve has ended. */
  legal: number;
  /** By depth, in the winner's moves. The examples come at the end, and are empty where the count is 0. */
  counts: number[];
  examples: string[];
}

/** By the winner, and then by the colour to move. */
export type Census = Record<Color, Record<Color, Wins>>;

export interface ZugzwangGroup {
  type: "A1" | "A2" | "A3" | "B1-M";
  /** The zug depth of B1-M zugzwangs. */
  depth: number;
  /** The symmetry classes, of which a large group lists only some. */
  count: number;
  listed: Zugzwang[];
}

export interface Zugzwang {
  fen: string;
  turn: Color;
  /** The moves in which the side to move mates, as it is and if it could pass: negative if it is mated, 0 for a draw. */
  moving: number;
  waiting: number;
  /** If it is vital: the same men with the other side to move, and the least and the most moves that lead there. */
  twin?: string;
  transit?: number[];
}
