import { html, nothing, type TemplateResult } from "lit";
import type { Explorer } from "./explorer.ts";
import type { GameNode } from "./game.ts";

/** The game's moves as a score sheet writes them, with variations in brackets. */
export function notation(explorer: Explorer): unknown {
  const current = explorer.shown?.node;
  if (!current?.root.children[0]) return nothing;

  const move = (node: GameNode, numbered: boolean): TemplateResult => {
    const { number, color, san } = node.step ?? {};
    const prefix = color === "white" ? `${number}. ` : numbered ? `${number}... ` : "";
    // The arrow keys walk the game, so only the current move is a tab stop.
    return html`<button aria-current=${node === current} tabindex=${node === current || node === current.next ? 0 : -1}
      @click=${() => explorer.goTo(node)}><small>${prefix}</small>${san}</button> `;
  };

  const line = (first: GameNode): TemplateResult[] => {
    const parts: TemplateResult[] = [];
    let numbered = true;
    for (let node: GameNode | undefined = first; node; node = node.children[0]) {
      parts.push(move(node, numbered));
      const [main, ...others] = node.parent?.children ?? [];
      numbered = main === node && others.length > 0;
      if (numbered) parts.push(...others.map((other) => html`<span class="variation">${line(other)}</span> `));
    }
    return parts;
  };

  return html`<div class="notation" role="group" aria-label="Moves played">${line(current.root.children[0])}</div>`;
}

/** Scrolls the notation, and nothing around it, to the current move. */
export function revealCurrentMove(root: ParentNode): void {
  const sheet = root.querySelector(".notation");
  const move = sheet?.querySelector<HTMLElement>('[aria-current="true"]');
  if (sheet) sheet.scrollTop = move ? move.offsetTop - (sheet.clientHeight - move.offsetHeight) / 2 : 0;
}
