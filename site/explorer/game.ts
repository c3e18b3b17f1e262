import type { GameRecord, Step } from "../engine/protocol.ts";

/** A position in a game's tree of moves. The first child continues the main line. */
export class GameNode {
  readonly fen: string;
  /** The engine's name for its board. */
  readonly variant: string;
  readonly parent: GameNode | undefined;
  /** The move that led here. */
  readonly step: Step | undefined;
  readonly children: GameNode[] = [];
  /** For a root, the PGN that the game was read from. */
  source = "";
  /** The child that was visited last, where stepping forward goes. */
  #recent: GameNode | undefined;

  constructor(fen: string, variant: string, parent?: GameNode, step?: Step) {
    this.fen = fen;
    this.variant = variant;
    this.parent = parent;
    this.step = step;
  }

  get root(): GameNode {
    return this.path.at(-1) ?? this;
  }

  /** This node, its parent and so on up to the root. */
  get path(): GameNode[] {
    const path: GameNode[] = [];
    for (let node: GameNode | undefined = this; node; node = node.parent) path.push(node);
    return path;
  }

  get next(): GameNode | undefined {
    return this.#recent ?? this.children[0];
  }

  /** The last position of the line that stepping forward follows. */
  get end(): GameNode {
    let node: GameNode = this;
    while (node.next) node = node.next;
    return node;
  }

  /** The child that a move leads to, which is added as a branch if it is new. */
  play(step: Step): GameNode {
    const known = this.children.find((child) => child.step?.uci === step.uci);
    if (known) return known;
    const child = new GameNode(step.fen, this.variant, this, step);
    this.children.push(child);
    return child;
  }

  /** Makes stepping forward from any earlier position lead here. */
  visit(): void {
    for (const node of this.path) if (node.parent) node.parent.#recent = node;
  }
}

/** Builds the tree of a record and gives its positions, numbered as in the record. */
export function fromRecord(record: GameRecord): GameNode[] {
  const root = new GameNode(record.fen, record.variant);
  root.source = record.source;
  const nodes = [root];
  for (const { parent, ...step } of record.moves) nodes.push((nodes[parent] ?? root).play(step));
  return nodes;
}

export function toRecord(root: GameNode): GameRecord {
  const nodes = [root];
  const moves: GameRecord["moves"] = [];
  for (const [parent, node] of nodes.entries()) {
    for (const child of node.children) {
      nodes.push(child);
      if (child.step) moves.push({ ...child.step, parent });
    }
  }
  return { fen: root.fen, variant: root.variant, moves, source: root.source };
}
