// Drawings, 45 units wide, of the men that chess does not have.
import drawings from "build:pieces";
import type { Color, Piece } from "./man.ts";

const orthodox = (color: Color, role: string, transform = "scale(1)"): string =>
  `<g transform="${transform}">${drawings[`${color} ${role}`]}</g>`;

const contrast = (color: Color): string => (color === "white" ? "#000" : "#fff");

const body = (color: Color, path: string): string =>
  `<path d="${path}" fill="${color}" stroke="#000" stroke-width="1.5" stroke-linejoin="round"/>`;

const lines = (color: Color, path: string, width = 2.2): string =>
  `<path d="${path}" fill="none" stroke="${contrast(color)}" stroke-width="${width}" stroke-linecap="round"/>`;

/** A man who also moves as a knight stands behind one. */
const mounted = (color: Color, role: string): string =>
  orthodox(color, role, "translate(10.5 1.5) scale(.8)") +
  (color === "black" ? `<g opacity=".9">${orthodox("white", "knight", "translate(-1.6 8.2) scale(.76)")}</g>` : "") +
  orthodox(color, "knight", "translate(-1.5 9.5) scale(.72)");

/** A man who takes single steps wears their directions. */
const stepper = (color: Color, head: string, sign: string): string =>
  body(color, head) + body(color, "M11 39v-2.5l3-2.5h17l3 2.5V39z") + lines(color, sign);

const [plus, cross] = ["M22.5 17.5v11M17 23h11", "M18.5 19l8 8M26.5 19l-8 8"];

const named: Record<string, (color: Color) => string> = {
  amazon: (color) => mounted(color, "queen"),
  chancellor: (color) => mounted(color, "rook"),
  archbishop: (color) => mounted(color, "bishop"),
  // Upside down, as problemists print it.
  nightrider: (color) => orthodox(color, "knight", "rotate(180 22.5 23)"),
  zebra: (color) =>
    orthodox(color, "knight") +
    lines(color, "M25 13l-2.5 5M30.5 16l-4.5 6M34 22l-8 5M35.5 28.5L22 32.5M36 34l-13 3", 2),
  camel: (color) =>
    body(
      color,
      "M5 13l3-4h4l2-2v12q1 3 4 2c2-3 3-10 8-10s6 7 9 9q4 2 4 7l-2-1v13h-4l-1-10H22l-1 10h-4l-.5-11Q10 27 9.5 20v-5H6z",
    ) + lines(color, "M10.5 11.5h.1", 1.6),
  commoner: (color) =>
    stepper(color, "M15 34C6 22 12 10 22.5 10S39 22 30 34z", "M22.5 16.5v13M16 23h13M18 18.5l9 9M27 18.5l-9 9"),
  wazir: (color) => stepper(color, "M15 34l-3-20h6.5l4-5 4 5H33l-3 20z", plus),
  ferz: (color) => stepper(color, "M16 34l-5-12L22.5 6 34 22l-5 12z", cross),
};

/** A man without a name wears his definition. */
function lettered({ color, role }: Piece): string {
  const text = role.replace(/[^A-Z]/g, "");
  const size = Math.min(16, 30 / text.length);
  return `${body(color, "M8 8h29v15q0 12-14.5 17Q8 35 8 23z")}<text x="22.5" y="${21 + size * 0.36}" fill="${contrast(color)}"
    font-family="system-ui, sans-serif" font-size="${size}" font-weight="700" text-anchor="middle">${text}</text>`;
}

/** A limping pawn leans on a stick. */
const limping = (color: Color): string =>
  `${orthodox(color, "pawn")}<path d="M38 39V22a3 3 0 0 0-6 0" fill="none" stroke="#8a3d0a" stroke-width="2.5" stroke-linecap="round"/>`;

export const drawingOf = (piece: Piece): string =>
  piece.limping ? limping(piece.color) : (named[piece.role]?.(piece.color) ?? lettered(piece));
