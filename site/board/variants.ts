// The shapes and the men that a chess board does without.
import { chess } from "./chess.ts";
import type { Shape } from "./shape.ts";
import { star } from "./star.ts";

export { drawingOf } from "./fairies.ts";

/** A board's name begins with its game. */
export const shapeOf = (variant: string): Shape => (/^\s*starchess/i.test(variant) ? star : chess);
