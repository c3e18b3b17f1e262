import type { Color } from "../board/man.ts";
import type { Method, Report, Step } from "../engine/protocol.ts";

/** The methods of wasm/program/study*.go. A `text` is whatever people paste. */
export interface StudyMethods {
  /** Splits a text into its games. */
  studyList: Method<{ text: string }, ListedStudy[]>;
  studyExamples: Method<object, ListedStudy[]>;
  /** Judges one game. The sheet has the annotated PGN. */
  studyCheck: Method<{ text: string }, Sheet, Report>;
  studyZugzwang: Method<{ text: string }, Sheet, Report>;
  /** Lists the wins that depend on a position, or on it with either side to move. Their lines have no moves yet. */
  studyKey: Method<{ text: string; both: boolean }, Sheet, Report>;
  /** Gives only the line that shows a FEN's result when some others count as drawn. */
  studyUnder: Method<{ text: string; drawn: string[] }, Pick<Sheet, "lines">, Report>;
  /** Says what changes if each colour may not promote to some roles. */
  studyBan: Method<{ text: string; banned: Record<Color, string[]> }, Sheet, Report>;
}

export interface ListedStudy {
  title: string;
  /** One of the two is empty. */
  pgn: string;
  error: string;
  /** It has more than five men, and so takes minutes to solve. */
  slow: boolean;
}

/** The answer to a question. It has at least one line. */
export interface Sheet {
  summary: string;
  rows: Row[];
  lines: Line[];
  pgn?: string;
}

/** A verdict, with the line that shows it and the number of its plies to play at first. */
export interface Row {
  label: string;
  text: string;
  /** A kind or a status of the study checker, "dependent", "heading" (which has no line), or empty. */
  kind: string;
  /** 1 for an alternative to the move above. */
  level: number;
  line: number;
  ply: number;
}

export interface Line {
  caption: string;
  variant: string;
  fen: string;
  moves: Step[];
  flipped: boolean;
  /** The positions that count as drawn. */
  drawn: string[];
}
