// The shapes and the men that a chess board does without.
import drawings from "build:pieces";
import { chess } from "./chess.ts";
import type { Piece } from "./man.ts";
import type { Shape } from "./shape.ts";
import { star } from "./star.ts";

/** A board's name begins with its game. */
export const shapeOf = (variant: string): Shape => (/^\s*starchess/i.test(variant) ? star : chess);

export const drawingOf = ({ color }: Piece): string => drawings[`${color} pawn`] ?? "";
