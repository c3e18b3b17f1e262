import type { Color } from "../board/man.ts";
import type { Method, Report, Step } from "../engine/protocol.ts";
import type { Note, Task } from "../stage/note.ts";

export type { Task };

/** The methods of wasm/program/practice.go and lesson.go. */
export interface TeachMethods {
  /** Sets an exercise. It fails if the tables contradict the task, or do not cover the position. */
  practiceStart: Method<{ fen: string; task: Task }, Exercise, Report>;
  practiceStatus: Method<Play & { exercise: Exercise }, Status, Report>;
  /** Grades `move`, which follows the game. Only with `circles` does it search whether a slower move is a circle. */
  practiceJudge: Method<Play & { move: string; circles?: boolean }, Feedback, Report>;
  /** Each gives a lesson's `move` if that keeps the result, and otherwise its own. */
  practiceReply: Method<Play & { move?: string | undefined }, Step, Report>;
  practiceHint: Method<Play & { move?: string | undefined }, Step, Report>;
  /** Gives the play that punishes the game's last move. */
  practiceRefute: Method<Play, Step[], Report>;
  practiceAnswer: Method<{ fen: string }, AnswerKey, Report>;
  practiceReview: Method<{ text: string }, Review, Report>;
  /** `depth` is a win's moves to mate: the nearest that was found to the drill's. */
  practiceDrill: Method<Drill, { fen: string; task: Task; depth: number }, Report>;
  lessonRead: Method<{ text: string }, LessonRecord>;
  lessonWrite: Method<LessonRecord, string>;
  lessonCheck: Method<LessonRecord, LessonReport, Report>;
}

/** A game by its start and its moves in UCI. */
export interface Play {
  fen: string;
  moves: string[];
}

export type Result = "win" | "draw" | "loss";

/** A task made definite. */
export interface Exercise {
  student: Color;
  goal: Result;
  /** 0 for no limit. */
  moves: number;
  /** Whether to play on until the rules end the game. */
  toEnd: boolean;
  /** Such as "Win as White". */
  text: string;
}

export interface Status {
  /** How the exercise has ended, and that in a sentence. Both are empty while it goes on. */
  end: string;
  text: string;
  solved: boolean;
  /** The student's moves so far. */
  played: number;
  /** Whether the rules allow no more play. */
  over: boolean;
}

export type Grade = "best" | "slower" | "circle" | "hastens" | "mistake";

export interface Feedback {
  grade: Grade;
  /** A sentence that gives away neither the best move nor the distance to mate. */
  text: string;
  /** The best moves in SAN, unless this was one. */
  better: string[];
}

export interface AnswerKey {
  verdict: string;
  /** The moves that keep the result in SAN, best first, and the number of all moves. */
  keeping: string[];
  moves: number;
}

/** A game from its first position that the tables cover. */
export interface Review {
  /** The whole game, without its comments and variations. */
  pgn: string;
  title: string;
  variant: string;
  fen: string;
  moves: Step[];
  /** White's result at the start and after each move. */
  results: Result[];
  /** The moves that changed it, by their index. */
  turns: (Feedback & { ply: number })[];
  /** Whether the text held further games. */
  more: boolean;
}

export interface Drill {
  ending: string;
  goal: "win" | "draw";
  /** Moves to mate, or 0 for any. */
  depth: number;
  onlyMove: boolean;
}

export interface LessonRecord {
  title: string;
  chapters: ChapterRecord[];
}

export interface ChapterRecord {
  title: string;
  variant: string;
  orientation: Color;
  /** The rest of the game's PGN, to be written back. */
  tags: [string, string][];
  result: string;
  fen: string;
  /** Breadth first, from the root, which alone has no step. */
  nodes: (Note & { parent: number; step?: Step | undefined })[];
}

export interface LessonReport {
  /** What was checked, and the number of positions that no table covers. */
  moves: number;
  claims: number;
  exercises: number;
  beyond: number;
  faults: { chapter: number; node: number; text: string }[];
}
