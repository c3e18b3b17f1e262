import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import { drawingOf } from "./boards.ts";
import type { Piece } from "./man.ts";

/** A piece one unit wide, centred on the origin. */
export const art = (piece: Piece): SVGTemplateResult =>
  svg`<g transform="scale(.0222) translate(-22.5 -22.5)">${unsafeSVG(drawingOf(piece))}</g>`;

/** A piece as a picture of its own, for a button. */
export const pieceIcon = (piece: Piece): TemplateResult =>
  html`<svg viewBox="-.5 -.5 1 1" aria-hidden="true">${art(piece)}</svg>`;
