// The messages between TypeScript and the Go program in wasm/. Each is one JSON text, with any bytes beside it.
import type { Color, Man, Piece } from "../board/man.ts";
import type { Spot, Tone } from "../board/marks.ts";
import type { ReportMethods } from "../endings/protocol.ts";
import type { StudyMethods } from "../study/protocol.ts";
import type { Bytes } from "../tables/folder.ts";
import type { TeachMethods } from "../teach/protocol.ts";

/** A packet on its way. The bytes are the field `data` of its parameters or its result. */
export interface Message {
  text: string;
  data?: Bytes | undefined;
}

/** A call, its cancellation, or a reply to it. Each end numbers its own calls. Every call ends in a result or an error. */
export type Packet = { id: number } & (
  | { method: string; params: unknown }
  | { cancel: true }
  | { progress: unknown }
  | { result: unknown }
  | { error: string }
);

export interface Method<Params = unknown, Result = unknown, Report = unknown> {
  params: Params;
  result: Result;
  progress: Report;
}

/** Any call may name the board that its positions and endings belong to. The default is chess. */
export interface Variant {
  variant?: string | undefined;
}

/** The positions that count as drawn, if the game is Chess(SP). */
interface Drawn {
  drawn?: string[];
}

/** What the host asks of the workers that have the rules. */
export interface EngineMethods extends StudyMethods, ReportMethods, TeachMethods {
  /** Numbers a call to a solver. The number grows whenever the user turns to an unrelated large ending. */
  era: Method<{ ending: string }, number>;
  /** Gives the board's name as the engine writes it. */
  board: Method<object, string>;
  /** Reads a FEN, an EPD, a link or a PGN. `opensAt` numbers the position to show first. */
  read: Method<{ text: string } & Drawn, { game: GameRecord; opensAt: number; notice: string; drawn: string[] }>;
  pgn: Method<GameRecord, string>;
  /** Gives the position that `path` leads to in a game another past: the `line` from `fen`. */
  prepend: Method<{ game: GameRecord; path: string[]; fen: string; line: string[] }, GameRecord>;
  view: Method<{ fen: string }, View>;
  /** Gives the edited position with its board, and those of the drawn positions that fit there. */
  edit: Method<{ fen: string } & Drawn & Edit, { fen: string; variant: string; drawn: string[] }>;
  /** Gives the position after a null move. */
  pass: Method<{ fen: string }, string>;
  value: Method<{ fen: string; metrics: string[] }, Answer, Report>;
  /** Values a position where some are drawn or a promotion is banned, and says what that changes. */
  compare: Method<{ fen: string; metrics: string[] } & Drawn, Answer, Report>;
  rules: Method<{ fen: string } & Drawn, Rules>;
  /** Gives the UCI text of the moves from a game's last position that win only by repeating. */
  circles: Method<{ game: string[] } & Drawn, string[], Report>;
  /** Lists the predecessors, and reports the list each time that more are valued. `parent` is the one in the game. */
  unmoves: Method<
    { fen: string; parent?: string | undefined; values: boolean } & Drawn,
    Unmove[],
    Report & { unmoves?: Unmove[] }
  >;
  /** Gives the deepest position of the ending whose best play leads here, and that play as UCI text. */
  ancestor: Method<{ fen: string } & Drawn, { fen: string; moves: string[]; words: string }, Report>;
  /** Gives the result for the side of the man on a cell, wherever he may stand. */
  map: Method<{ fen: string; cell: string } & Drawn, Spot[], Report>;
  fairies: Method<object, Fairy[]>;
  /** Gives the `/standard` object. */
  probe: Method<{ fen: string }, unknown>;
  line: Method<{ fen: string } & Drawn & LineOptions, { moves: Step[]; outcome: string }, Report>;
  /** Reads ahead in the files, along a line that starts with the position on show. */
  prefetch: Method<{ fens: string[] }, object>;
  /** Lists the files of an ending and of all that it turns into, and those of these endings that have none. */
  offer: Method<{ ending: string }, Offer>;
  catalogue: Method<object, Catalogue>;
  metrics: Method<{ names: string[] }, Metric[]>;
  /** Each gives a FEN. */
  longest: Method<{ ending: string }, string, Report>;
  random: Method<{ ending: string }, string, Report>;
}

/** What that worker asks of the host about prebuilt tables. */
export interface FileMethods {
  /** Gives null where there are no tables. */
  manifest: Method<object, string | null>;
  read: Method<{ name: string; offset: number; length: number }, { data: Bytes; fetched: boolean }>;
  /** A block is kept on the device once it has passed its checksum, and is checked again when it comes back. */
  keep: Method<{ name: string; block: number; data: Bytes }, null>;
  kept: Method<{ name: string; block: number }, { data: Bytes | undefined }>;
  /** Says that a table's bytes were damaged. */
  distrust: Method<{ board: string; ending: string; metric: string }, null>;
}

/** A file of the manifest. */
export interface TableFile {
  name: string;
  size: number;
}

export interface Offer {
  files: TableFile[];
  lacking: string[];
}

/** What that worker asks of the host, which passes it on to the solver of the winner's colour. */
export interface SolverMethods {
  depths: Method<Subject & { fens: string[] }, number[], Progress & { depths?: number[] }>;
  /** Gives the deepest win by the colour to move. */
  deepest: Method<Subject, { depth: number; fen: string }[], Progress>;
  /** Keeps a table on the device, and says whether to call again. The host calls it of its own accord. */
  save: Method<object, boolean>;
}

/** One colour's wins in one ending, counted in one metric. */
interface Table {
  ending: string;
  winner: Color;
  metric: string;
}

/** The table that a call is about. The host adds its era. */
export interface Subject extends Table, Variant {
  era: number;
}

/** How far a solve has got. A table with pawns has many slices, of which `done` are finished. */
interface Progress extends Table {
  depth: number;
  done: number;
  total: number;
}

/** What the page shows while it waits: the progress in words, with the share done if known, and the answer so far. */
export interface Report {
  solving?: { text: string; share?: number };
  answer?: Answer;
  /** The next moves of a line. */
  moves?: Step[];
}

/** The strategies of a line, by name. A missing one is best play. */
export interface LineOptions {
  attack?: string;
  defence?: string;
  /** Play on when a draw can be claimed under the 50-move rule. */
  ignoreRule: boolean;
}

/** A way to count the distance to a win. Players' DTZ has the name "syzygy". */
export interface Metric {
  name: string;
  label: string;
  meaning: string;
}

/** A legal move and the position after it. */
export interface Step {
  uci: string;
  san: string;
  from: string;
  to: string;
  /** The role that a pawn becomes. */
  promotion?: string;
  color: Color;
  /** The move's number in the game. */
  number: number;
  fen: string;
}

/** A tree of moves. Position 0 is `fen`, and position i + 1 follows `moves[i]`. Main lines come before branches. */
export interface GameRecord {
  variant: string;
  fen: string;
  moves: (Step & { parent: number })[];
  /** The PGN that it was read from, if any, whose tags and comments an export keeps. */
  source: string;
}

/** What the rules say about a position, which may be illegal. */
export interface View {
  /** The name of the board, as the engine writes it, and whether that bans a promotion. */
  variant: string;
  banned: boolean;
  fen: string;
  men: Man[];
  turn: Color;
  /** Plies since the last capture or pawn move. */
  clock: number;
  /** The material, such as KRvKRB, and the same with the stronger side first. Empty beyond the solver's limits. */
  ending: string;
  table: string;
  /** The cell of a king in check. */
  check: string[];
  faults: { text: string; cells: string[] }[];
  moves: Step[];
  /** The roles of this game's pieces. */
  roles: string[];
  /** The rights that the men would allow, and whether the position has them. Castling goes by the rook's cell. */
  castling: { cell: string; name: string; held: boolean }[];
  enPassant: { cell: string; held: boolean }[];
  /** The pawns that may limp. */
  limping: { cell: string; held: boolean }[];
  fairies: Fairy[];
}

/** A kind of fairy man, with its letter in FENs and moves. */
export interface Fairy {
  role: string;
  letter: string;
  betza: string;
}

/** A position that counts as drawn. */
export interface Marked {
  fen: string;
  men: Man[];
  turn: Color;
  words: string;
  /** Whether it is the position asked about, or a mirror image of that. */
  here: boolean;
}

/** The ways in which a game's rules are changed. */
export interface Rules {
  marked: Marked[];
  promotions: (Piece & { banned: boolean })[];
}

/** A move that leads to a position. Its `fen` is the position before it, and its tone that position's for the mover. */
export interface Unmove extends Step {
  capture?: Piece;
  /** What else tells it from the same move in another position, such as a castling right. */
  detail?: string;
  /** Whether it is the move that the game came by. */
  played: boolean;
  tone: Tone;
  /** Empty until it is known. */
  verdict: string;
  mark?: "best" | "only";
}

/** Changes to a setup, made in this order. */
export interface Edit {
  remove?: string | undefined;
  put?: Man | undefined;
  transform?: "mirror" | "flip" | "swap" | "clear";
  /** Right and up, as White sees the board. */
  shift?: [number, number];
  turn?: Color;
  clock?: number;
  toggleCastling?: string;
  toggleLimp?: string;
  /** A name or Betza notation, and a role. Men of a role that is dropped leave the board. */
  addFairy?: string;
  dropFairy?: string;
  toggleBan?: Piece;
  unban?: boolean;
  /** A cell, or "" for none. */
  enPassant?: string;
}

/** A number and its unit, or words alone where a number would mislead. */
export interface Distance {
  value?: number;
  text: string;
}

/** A move's value for the side that plays it. Its distances include the move itself. */
export interface ValuedMove {
  uci: string;
  tone: Tone;
  /** One for each of the answer's metrics. A draw has null, and so has a metric that is still being solved. */
  distances: (Distance | null)[];
  /** Such as "stalemate". */
  note?: string;
  /** Whether changed rules give it another value, which the note then names. */
  changed?: boolean;
}

/** A position's value, or as much of it as is known so far. */
export interface Answer {
  /** Such as "White mates in 35". Empty until that is known. */
  verdict: string;
  /** What the 50-move rule does to the verdict, or why it is unknown. It follows the verdict. */
  clause: string;
  /** Set where the quickest mate gives the win away, or some moves are beyond the limits. */
  warning: string;
  /** What drawn positions or banned promotions change. */
  change?: string;
  /** Where the values came from, unless the rules alone gave them, and why prebuilt tables failed, if they did. */
  origin: string;
  trouble: string;
  tone: Tone;
  /** The UCI text of the best move, once that is certain. */
  best: string;
  metrics: Metric[];
  distances: (Distance | null)[];
  /** Best first. */
  moves: ValuedMove[];
}

export interface Catalogue {
  endings: { name: string; words: string; men: number; pawns: boolean }[];
  strategies: { name: string; meaning: string }[];
  defences: { name: string; meaning: string }[];
}
