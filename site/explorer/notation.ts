import { html, nothing, type TemplateResult } from "lit";
import type { Step } from "../engine/protocol.ts";
import type { Explorer } from "./explorer.ts";

/** A position in a tree of moves. The first child continues the line. */
interface Branch<Node> {
  parent: Node | undefined;
  children: Node[];
  step: Step | undefined;
}

interface ScoreSheet<Node> {
  root: Node;
  current: Node;
  /** The move that is a tab stop. The arrow keys walk to the others. */
  stop: Node | undefined;
  go(node: Node): void;
  /** A move's signs, such as "?", and its class. */
  marks?(node: Node): [signs: string, tone: string];
  /** Cuts a line short after a position. */
  hides?: ((node: Node) => boolean) | undefined;
}

/** A move's number: "3. " or "3... ". */
export const moveNumber = (step: Step | undefined): string =>
  `${step?.number}${step?.color === "white" ? "." : "..."} `;

/** The moves after a root as a score sheet writes them, with variations in brackets. */
export function scoreSheet<Node extends Branch<Node>>({
  root,
  current,
  stop,
  go,
  marks,
  hides,
}: ScoreSheet<Node>): unknown {
  const move = (node: Node, numbered: boolean): TemplateResult => {
    const [signs, tone] = marks?.(node) ?? [];
    return html`<button aria-current=${node === current} tabindex=${node === stop ? 0 : -1} class=${tone}
      @click=${() => go(node)}><small>${numbered || node.step?.color === "white" ? moveNumber(node.step) : ""}</small>${node.step?.san}${signs}</button> `;
  };

  const line = (first: Node): TemplateResult[] => {
    const parts: TemplateResult[] = [];
    let numbered = true;
    for (let node: Node | undefined = first; node; node = hides?.(node) ? undefined : node.children[0]) {
      parts.push(move(node, numbered));
      const [main, ...others] = node.parent?.children ?? [];
      numbered = main === node && others.length > 0;
      if (numbered) parts.push(...others.map((other) => html`<span class="variation">${line(other)}</span> `));
    }
    return parts;
  };

  const [first] = root.children;
  return first ? html`<div class="notation" role="group" aria-label="Moves played">${line(first)}</div>` : nothing;
}

/** The explorer's game. */
export function notation(explorer: Explorer): unknown {
  const current = explorer.shown?.node;
  const stop = current?.parent ? current : current?.next;
  return current ? scoreSheet({ root: current.root, current, stop, go: (node) => explorer.goTo(node) }) : nothing;
}

/** Scrolls the notation, and nothing around it, to the current move. */
export function revealCurrentMove(root: ParentNode): void {
  const sheet = root.querySelector(".notation");
  const move = sheet?.querySelector<HTMLElement>('[aria-current="true"]');
  if (sheet) sheet.scrollTop = move ? move.offsetTop - (sheet.clientHeight - move.offsetHeight) / 2 : 0;
}
