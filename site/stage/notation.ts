import { moveNumber, scoreSheet } from "../explorer/notation.ts";
import type { MoveNode } from "./node.ts";

/** The symbols of PGN's first numeric annotation glyphs. */
export const glyphSigns = ["", "!", "?", "!!", "??", "!?", "?!"];

const signs = ({ note }: MoveNode): string => note.glyphs.map((glyph) => glyphSigns[glyph] ?? "").join("");

/** A node's move with its number and its marks, such as "3... Kd8?". */
export const moveName = (node: MoveNode): string =>
  node.step ? moveNumber(node.step) + node.step.san + signs(node) : "";

export const isMistake = ({ note }: MoveNode): boolean => note.glyphs.some((glyph) => glyph === 2 || glyph === 4);

/** The moves after a root, with their marks. `hides` cuts a line short. */
export function notation(
  root: MoveNode,
  current: MoveNode,
  go: (node: MoveNode) => void,
  hides?: (node: MoveNode) => boolean,
): unknown {
  const stop = current.parent && !current.stray ? current : root.children[0];
  return scoreSheet({ root, current, stop, go, hides, marks: (node) => [signs(node), isMistake(node) ? "loss" : ""] });
}
