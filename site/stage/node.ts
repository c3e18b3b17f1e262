import type { Scene } from "../board/diagram.ts";
import type { Step } from "../engine/protocol.ts";
import type { Note } from "./note.ts";

/** A position in a tree of moves, with what is said about it. The first child continues the line. */
export class MoveNode {
  readonly fen: string;
  readonly parent: MoveNode | undefined;
  readonly step: Step | undefined;
  children: MoveNode[] = [];
  note: Note = { text: "", glyphs: [], shapes: [], other: [] };

  constructor(fen: string, parent?: MoveNode, step?: Step) {
    this.fen = fen;
    this.parent = parent;
    this.step = step;
  }

  /** This node, its parent and so on up to the root. */
  get path(): MoveNode[] {
    const path: MoveNode[] = [];
    for (let node: MoveNode | undefined = this; node; node = node.parent) path.push(node);
    return path;
  }

  /** The last position of its line. */
  get end(): MoveNode {
    let node: MoveNode = this;
    while (node.children[0]) node = node.children[0];
    return node;
  }

  /** Whether it was played outside the lesson, whose tree does not hold it. */
  get stray(): boolean {
    return !!this.parent && !this.parent.children.includes(this);
  }

  /** The move that left the lesson, or else the first of the innermost side line that it stands in, if any. */
  get branch(): MoveNode | undefined {
    const { path } = this;
    return (
      path.filter((node) => node.stray).at(-1) ?? path.find((node) => node.parent && node.parent.children[0] !== node)
    );
  }

  /** This node and all that follow it, breadth first. */
  get all(): MoveNode[] {
    const nodes: MoveNode[] = [this];
    for (const node of nodes) nodes.push(...node.children);
    return nodes;
  }

  child(uci: string): MoveNode | undefined {
    return this.children.find((child) => child.step?.uci === uci);
  }

  add(step: Step): MoveNode {
    const child = new MoveNode(step.fen, this, step);
    this.children.push(child);
    return child;
  }

  /** Adds a line of moves, and gives its positions, this one first. */
  extend(steps: Step[]): MoveNode[] {
    const nodes: MoveNode[] = [this];
    for (const step of steps) nodes.push((nodes.at(-1) ?? this).add(step));
    return nodes;
  }
}

/** A note's arrows and circles, as the diagram takes them. */
export const drawn = ({ shapes }: Note): Required<Pick<Scene, "arrows" | "circles">> => ({
  arrows: shapes.filter(({ from, to }) => from !== to),
  circles: shapes.filter(({ from, to }) => from === to).map(({ from, color }) => ({ cell: from, color })),
});
