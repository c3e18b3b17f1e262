import type { Cell, Shape } from "./shape.ts";

/** A hexagon's height, and the distance between columns. Its top is flat, since White plays straight up. */
const height = 1.2;
const pitch = (height * Math.sqrt(3)) / 2;
const radius = pitch / 1.5;
const columns = [1, 2, 7, 6, 5, 6, 7, 2, 1];
const width = 8 * pitch + 2 * radius;

/** Cells are numbered up each column, from the left. Neighbours differ in shade. */
const cells: Cell[] = columns
  .flatMap((count, column) => Array.from({ length: count }, (_, i) => [column, 2 * i - count + 1] as const))
  .map(([column, up], n) => ({
    name: String(n + 1),
    x: radius + column * pitch,
    y: ((7 - up) * height) / 2,
    shade: ([2, 0, 1] as const)[(up + 6) % 3] ?? 0,
    row: up >> 1,
  }));

const corners = [0, 1, 2, 3, 4, 5].map((n) => (n * Math.PI) / 3);

/** The Starchess board: a star of 37 hexagons. */
export const star: Shape = {
  width,
  height: 7 * height,
  cells,
  outline: corners.map((a) => `${(radius * Math.cos(a)).toFixed(4)},${(radius * Math.sin(a)).toFixed(4)}`).join(" "),
  labels: () => cells.map((cell) => ({ cell, text: cell.name, offset: { x: -0.49, y: 0 } })),
};
