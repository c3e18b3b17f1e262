/** A point in board units. A cell is about one unit wide, and y grows downwards. */
export interface Point {
  x: number;
  y: number;
}

/** A cell, placed by its centre as White sees the board. */
export interface Cell extends Point {
  name: string;
  /** Which of the board's colours it has, from 0 (the lightest). */
  shade: number;
  /** Where no cell lies straight to the side, the arrow keys keep to a row. */
  row?: number;
}

/** A coordinate printed in a cell. */
export interface Label {
  cell: Cell;
  text: string;
  /** From the cell's centre, on the screen. */
  offset: Point;
}

/** All that the diagram knows about a board. */
export interface Shape {
  width: number;
  height: number;
  /** In reading order. */
  cells: Cell[];
  /** A cell's corners around its centre, as SVG polygon points. */
  outline: string;
  labels(flipped: boolean): Label[];
}

/** The nearest cell in a direction, preferring those straight ahead. */
export function neighbour(shape: Shape, from: Cell, direction: Point): Cell {
  let best = from;
  let least = Number.POSITIVE_INFINITY;
  for (const cell of shape.cells) {
    const [dx, dy] = [cell.x - from.x, cell.y - from.y];
    const ahead = dx * direction.x + dy * direction.y;
    const cost = ahead + Math.abs(dx * direction.y - dy * direction.x) + (cell.row === from.row ? 0 : 0.01);
    if (ahead > 0.1 && cost < least) [best, least] = [cell, cost];
  }
  return best;
}
