// What other people's code may use of <maximin-board>. It imports nothing, since it is published as the package's types.

/** What a board is given. Each is a property and an attribute of the same name. */
export interface BoardSettings {
  /** The default is "lesson" if `lesson` or `src` is given, and otherwise "explore". */
  mode?: "diagram" | "explore" | "practice" | "lesson" | undefined;
  /** A FEN, an EPD, a link to a position, or Starchess's notation. The property reads the position on show. */
  fen?: string | null | undefined;
  /** A game to explore, or a lesson. It and `fen` replace each other. */
  pgn?: string | null | undefined;
  /** The board's name: "chess" (the default), "starchess", or one such as "chess-camel". */
  variant?: string | null | undefined;
  /** The colour at the bottom. The default is White, in practice the student, and a lesson chooses its own. */
  orientation?: "white" | "black" | undefined;
  /** The URL of the prebuilt tables, or "off" for none. The default is tables/ beside the script. */
  tables?: string | undefined;
  /** With "lazy", the default, a board starts its engine once it is near the screen. */
  loading?: "lazy" | "eager" | undefined;
  /** Explore: some of "verdict moves notation controls", or "none". The default is all. */
  panels?: string | undefined;
  /** Explore: the positions that count as drawn, as in Chess(SP). In the attribute, semicolons part them. */
  drawn?: string[] | null | undefined;
  /** Diagram: arrows and circles, as in PGN's %cal and %csl: "Ge2e4,Rd5". */
  marks?: string | undefined;
  /** Practice: the student's side. The default is the winner, or in a draw the weaker side. */
  side?: "white" | "black" | undefined;
  /** Practice: the default is the result that the tables give. "mate" is a win that must be played out. */
  goal?: "win" | "mate" | "draw" | undefined;
  /** Practice: the number of moves for which to keep the result. */
  moves?: number | undefined;
  /** Lesson: one of the course, such as "lucena". */
  lesson?: string | undefined;
  /** Lesson: the address of a PGN file or a public Lichess study. */
  src?: string | undefined;
  /** Lesson: the chapter to open, from 1. */
  chapter?: number | undefined;
}

/** A board's events, by name. None bubbles. */
export interface BoardEvents {
  /** Another position is on show. In practice, that is after each move; in a lesson, outside its exercises. */
  positionchange: CustomEvent<{ fen: string; variant: string }>;
  /** Explore: the position has been valued. `result` is for the side to move, and `best` is a move in UCI, or "". */
  verdict: CustomEvent<{
    fen: string;
    /** Such as "White mates in 14". */
    text: string;
    /** "cursed" and "blessed" are a win and a loss that the 50-move rule draws. */
    result: "win" | "cursed" | "draw" | "blessed" | "loss" | "unknown";
    best: string;
  }>;
  /** An exercise that starts at `fen` has ended, in practice or a lesson. Taking a move back may let it end again. */
  exerciseend: CustomEvent<{ fen: string; solved: boolean; mistakes: number; hints: number }>;
  /** A lesson has been read. `chapters` are their titles. */
  lessonload: CustomEvent<{ title: string; chapters: string[] }>;
}

/** What a board does. A method that its mode lacks does nothing. */
export interface BoardMethods {
  /** Steps back, or in practice takes back a move and its reply. */
  back(): void;
  /** Explore and lesson: steps forward. Past the end of an explored line, it plays the best move. */
  forward(): void;
  /** Explore: plays a move given in SAN or UCI, and says whether it is legal in the position on show. */
  play(move: string): boolean;
  /** Returns to what the board was given. */
  restart(): void;
  flip(): void;
}

/** The element `<maximin-board>`. */
export interface MaximinBoard extends HTMLElement, BoardSettings, BoardMethods {
  get fen(): string;
  set fen(text: string | null | undefined);
  get variant(): string;
  set variant(name: string | null | undefined);
  addEventListener<Name extends keyof Events>(
    type: Name,
    listener: (this: MaximinBoard, event: Events[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<EventTarget["addEventListener"]>): void;
  removeEventListener<Name extends keyof Events>(
    type: Name,
    listener: (this: MaximinBoard, event: Events[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...parameters: Parameters<EventTarget["removeEventListener"]>): void;
}

type Events = BoardEvents & HTMLElementEventMap;
