import drawings from "build:pieces";
import { chess } from "./chess.ts";
import { type Piece, pieceName } from "./man.ts";
import type { Shape } from "./shape.ts";

/** What only other boards need, once {@link loadBoard} has fetched it. */
let variants: typeof import("./variants.ts") | undefined;

const isChess = (variant: string | undefined): boolean => !variant || variant === "chess";

/** Fetches what a board and its men are drawn from, and gives its shape. A board goes by the engine's name for it. */
export async function loadBoard(variant: string | undefined): Promise<Shape> {
  if (!isChess(variant)) variants ??= await import("./variants.ts");
  return shapeOf(variant) ?? chess;
}

/** A board's shape, if it has been loaded. */
export const shapeOf = (variant: string | undefined): Shape | undefined =>
  isChess(variant) ? chess : variants?.shapeOf(variant ?? "");

/** A piece as SVG markup, 45 units wide. */
export const drawingOf = (piece: Piece): string => drawings[pieceName(piece)] ?? variants?.drawingOf(piece) ?? "";
