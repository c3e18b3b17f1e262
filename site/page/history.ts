import { linkWith } from "../link.ts";
import type { MaximinBoard, PositionChange } from "../maximin.ts";

type GameNode = PositionChange["node"];

/** What a history entry holds. Its place in a game is known only to the visit that made it. */
interface Entry {
  visit: number;
  index: number;
  fen: string;
  variant: string;
  drawn: string[];
}

/** Keeps the address on the board's position, and makes Back take a move back. */
export function followBoard(board: MaximinBoard): void {
  const visit = performance.timeOrigin;
  const nodes = new Map<number, GameNode>();
  let index: number = history.state?.index ?? 0;
  let current: GameNode | undefined;
  /** Whether the next change is the history's own doing. */
  let restoring = false;

  const write = (method: "pushState" | "replaceState", node: GameNode): void => {
    nodes.set(index, node);
    const place = { variant: node.variant, fen: node.fen, drawn: board.drawn };
    history[method]({ visit, index, ...place } satisfies Entry, "", linkWith(place));
  };

  board.addEventListener("drawnchange", () => current && write("replaceState", current));

  board.addEventListener("positionchange", ({ detail: { node } }) => {
    const isNew = current && !restoring && !current.path.includes(node);
    if (isNew) index++;
    write(isNew ? "pushState" : "replaceState", node);
    current = node;
    restoring = false;
  });

  addEventListener("popstate", ({ state }: { state: Entry | null }) => {
    if (!state) return;
    const wentBack = state.index < index;
    index = state.index;
    const node = state.visit === visit ? nodes.get(index) : undefined;
    if (wentBack && current && node?.path.includes(current)) {
      // This move has already been taken back on the board.
      write("replaceState", current);
      history.back();
    } else if (node) {
      restoring = node !== current;
      if (node.variant !== current?.variant) board.drawn = state.drawn;
      board.goTo(node);
    } else {
      restoring = true;
      Object.assign(board, { drawn: state.drawn, variant: state.variant, fen: state.fen });
    }
  });
}
