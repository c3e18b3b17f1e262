import type { Engine } from "./engine/engine.ts";

/** The result for the side to move. The 50-move rule draws a cursed win or a blessed loss. */
export type Category = "win" | "cursed-win" | "draw" | "blessed-loss" | "loss" | "unknown";

/** A position's value for the side to move, as the Lichess tablebase API gives it. Null means unknown. */
export interface Value {
  checkmate: boolean;
  stalemate: boolean;
  variant_win: boolean;
  variant_loss: boolean;
  insufficient_material: boolean;
  /**
   * Plies to the next capture, pawn move or mate: positive for a win, negative for a loss, 0 for a draw and -1 when
   * mated. Beyond ±100 the 50-move rule draws, and the number need not be a distance.
   */
  dtz: number | null;
  precise_dtz: number | null;
  /** Plies to mate, ignoring the 50-move rule, signed like `dtz`. Null when mated. */
  dtm: number | null;
  dtw: null;
  dtc: number | null;
  category: Category;
}

/** A legal move, with the value of the position after it: a winning move has the category "loss". */
export interface MoveValue extends Value {
  uci: string;
  san: string;
  zeroing: boolean;
  conversion: boolean;
}

/** The `/standard` object. Its moves come best first. */
export interface Standard extends Value {
  moves: MoveValue[];
}

export interface OpenOptions {
  /**
   * Where the prebuilt tables are: a URL, a folder's path in Node, or "off" for none. The default is tables/ beside
   * the script, which need not exist.
   */
  tables?: string | URL | undefined;
  /** The board's name, such as "starchess" or "chess-camel". The default is chess. */
  variant?: string | undefined;
}

/**
 * Probes positions without a board, in a browser or in Node. What the prebuilt tables lack is solved on demand in
 * background threads, and kept while memory allows. An idle tablebase does not keep Node running.
 *
 *     const tablebase = await Tablebase.open();
 *     const { category, dtm } = await tablebase.probe("8/8/8/3k4/8/8/8/R3K3 w - - 0 1");
 */
export class Tablebase {
  readonly #engine: Engine;
  readonly #variant: string | undefined;

  private constructor(engine: Engine, variant: string | undefined) {
    this.#variant = variant;
    this.#engine = engine;
  }

  /** Loads the engine. It fails if `tables` names a place that has none, or `variant` no board. */
  static async open({ tables, variant }: OpenOptions = {}): Promise<Tablebase> {
    const engine = (await import("./engine/engine.ts")).engineFor(tables?.toString());
    await engine.load();
    if (tables && engine.tables.address && (await engine.tables.manifest()) === null) {
      throw new Error(`There are no tables at ${engine.tables.address}: it has no manifest.json.`);
    }
    if (variant) await engine.call("board", { variant });
    return new Tablebase(engine, variant);
  }

  /**
   * Values a position and all its moves. One beyond the solver's limits has the category "unknown". It fails for
   * a malformed FEN, an illegal position, too little memory, or once the signal fires.
   */
  async probe(fen: string, { signal }: { signal?: AbortSignal } = {}): Promise<Standard> {
    if (typeof fen !== "string") throw new TypeError("probe takes a FEN as a string");
    return (await this.#engine.call("probe", { fen, variant: this.#variant }, { signal })) as Standard;
  }
}
