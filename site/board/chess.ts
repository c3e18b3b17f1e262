import type { Man } from "./man.ts";
import type { Cell, Label, Shape } from "./shape.ts";

const cells: Cell[] = Array.from({ length: 64 }, (_, i) => {
  const [column, row] = [i % 8, i >> 3];
  return { name: `${"abcdefgh"[column]}${8 - row}`, x: column + 0.5, y: row + 0.5, shade: (column + row) % 2 };
});

/** The 8 by 8 board. */
export const chess: Shape = {
  width: 8,
  height: 8,
  cells,
  outline: "-.5,-.5 .5,-.5 .5,.5 -.5,.5",
  labels(flipped: boolean): Label[] {
    const [left, bottom] = flipped ? ["h", "8"] : ["a", "1"];
    return cells.flatMap((cell) => {
      const [file = "", rank = ""] = cell.name;
      return [
        ...(file === left ? [{ cell, text: rank, offset: { x: -0.39, y: -0.35 } }] : []),
        ...(rank === bottom ? [{ cell, text: file, offset: { x: 0.39, y: 0.35 } }] : []),
      ];
    });
  },
};

const roles: Record<string, string> = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

/** The men of a plain FEN, to paint until the engine has read it. Any other text gives none. */
export function sketch(fen: string): Man[] {
  const placement = /^\s*([1-8kqrbnp/]+)/i.exec(fen)?.[1] ?? "";
  const letters = placement.replace(/\d/g, (run) => " ".repeat(Number(run))).replaceAll("/", "");
  if (letters.length !== cells.length) return [];
  return cells.flatMap((cell, i) => {
    const letter = letters.charAt(i);
    const role = roles[letter.toLowerCase()];
    return role ? [{ color: letter < "a" ? "white" : "black", role, cell: cell.name }] : [];
  });
}
