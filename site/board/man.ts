export type Color = "white" | "black";

/** A kind of man. The role is the piece's name in lower case, such as "rook". */
export interface Piece {
  color: Color;
  role: string;
  /** A Starchess pawn that has no double step. */
  limping?: boolean;
}

/** A piece on a cell, which goes by its name, such as "e4". */
export interface Man extends Piece {
  cell: string;
}

export const samePiece = (a: Piece, b: Piece): boolean => a.color === b.color && a.role === b.role;

export const pieceName = (piece: Piece): string => `${piece.color} ${piece.limping ? "limping " : ""}${piece.role}`;

/** A position in words, for a screen reader. */
export const describe = (men: Man[]): string =>
  `${men.map((man) => `${pieceName(man)} on ${man.cell}`).join(", ") || "The board is empty"}.`;
