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
