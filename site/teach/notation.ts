import { html, nothing, type TemplateResult } from "lit";
import type { LessonNode } from "./tree.ts";

/** The symbols of PGN's first numeric annotation glyphs. */
export const glyphSigns = ["", "!", "?", "!!", "??", "!?", "?!"];

const signs = ({ note }: LessonNode): string => note.glyphs.map((glyph) => glyphSigns[glyph] ?? "").join("");

const number = ({ step }: LessonNode): string => `${step?.number}${step?.color === "white" ? "." : "…"} `;

/** A node's move with its number and its marks, such as "3… Kd8?". */
export const moveName = (node: LessonNode): string => (node.step ? number(node) + node.step.san + signs(node) : "");

export const isMistake = ({ note }: LessonNode): boolean => note.glyphs.some((glyph) => glyph === 2 || glyph === 4);

/** The moves after a root as a score sheet writes them, with side lines in brackets. `hides` cuts a line short. */
export function notation(
  root: LessonNode,
  current: LessonNode,
  go: (node: LessonNode) => void,
  hides: (node: LessonNode) => boolean = () => false,
): unknown {
  const first = root.children[0];
  if (!first) return nothing;
  // The arrow keys walk the game, so only one move is a tab stop.
  const stop = current.parent && !current.stray ? current : first;

  const move = (node: LessonNode, numbered: boolean): TemplateResult =>
    html`<button aria-current=${node === current} tabindex=${node === stop ? 0 : -1} class=${isMistake(node) ? "loss" : ""}
      @click=${() => go(node)}><small>${numbered || node.step?.color === "white" ? number(node) : ""}</small>${node.step?.san}${signs(node)}</button> `;

  const line = (start: LessonNode): TemplateResult[] => {
    const parts: TemplateResult[] = [];
    let numbered = true;
    for (let node: LessonNode | undefined = start; node; node = hides(node) ? undefined : node.children[0]) {
      parts.push(move(node, numbered));
      const [main, ...others] = node.parent?.children ?? [];
      numbered = main === node && others.length > 0;
      if (numbered) parts.push(...others.map((other) => html`<span class="variation">${line(other)}</span> `));
    }
    return parts;
  };

  return html`<div class="notation" role="group" aria-label="Moves">${line(first)}</div>`;
}
