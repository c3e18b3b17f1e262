import { chess } from "./chess.ts";
import type { Color, Man } from "./man.ts";

const roles: Record<string, string> = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

function squares(placement: string): Man[] {
  const letters = placement.replace(/[1-8]/g, (run) => " ".repeat(Number(run)));
  if (!/^([ kqrbnp]{8}\/){8}$/i.test(`${letters}/`)) return [];
  return chess.cells.flatMap((cell, i) => {
    const letter = letters.charAt(i + (i >> 3));
    const role = roles[letter.toLowerCase()];
    return role ? [{ color: letter < "a" ? "white" : "black", role, cell: cell.name }] : [];
  });
}

function hexagons(placement: string): Man[] {
  const [white = "", black = "", more] = placement.split("/");
  const side = (color: Color, text: string): Man[] =>
    text.split(",").map((man) => {
      const [, letter = "", cell = ""] = /^([KQRBNPL])([1-9]|[12]\d|3[0-7])$/.exec(man) ?? [];
      return { color, cell, role: roles[letter.toLowerCase()] ?? "pawn", limping: letter === "L" };
    });
  const men = [...side("white", white), ...side("black", black)];
  // A man that was not read has no cell.
  return more === undefined && new Set(["", ...men.map((man) => man.cell)]).size > men.length ? men : [];
}

/** The men of a position in its board's plain notation, to paint without the engine. Any other text gives none. */
export function sketch(text: string, variant = "chess"): Man[] {
  const placement = /[^\s_]+/.exec(text)?.[0] ?? "";
  return /^starchess/i.test(variant) ? hexagons(placement) : squares(placement);
}
