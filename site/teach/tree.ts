import type { Scene } from "../board/diagram.ts";
import type { Step } from "../engine/protocol.ts";
import type { ChapterRecord, LessonRecord, Note } from "./protocol.ts";

/** A position of a lesson, with what is said about it. The first child continues the line. */
export class LessonNode {
  readonly fen: string;
  readonly parent: LessonNode | undefined;
  readonly step: Step | undefined;
  children: LessonNode[] = [];
  note: Note = { text: "", glyphs: [], shapes: [], other: [] };

  constructor(fen: string, parent?: LessonNode, step?: Step) {
    this.fen = fen;
    this.parent = parent;
    this.step = step;
  }

  /** This node, its parent and so on up to the root. */
  get path(): LessonNode[] {
    const path: LessonNode[] = [];
    for (let node: LessonNode | undefined = this; node; node = node.parent) path.push(node);
    return path;
  }

  /** The last position of its line. */
  get end(): LessonNode {
    let node: LessonNode = this;
    while (node.children[0]) node = node.children[0];
    return node;
  }

  /** Whether it was played outside the lesson, whose tree does not hold it. */
  get stray(): boolean {
    return !!this.parent && !this.parent.children.includes(this);
  }

  /** The move that left the lesson, or else the first of the innermost side line that it stands in, if any. */
  get branch(): LessonNode | undefined {
    const { path } = this;
    return (
      path.filter((node) => node.stray).at(-1) ?? path.find((node) => node.parent && node.parent.children[0] !== node)
    );
  }

  /** This node and all that follow it, breadth first. */
  get all(): LessonNode[] {
    const nodes: LessonNode[] = [this];
    for (const node of nodes) nodes.push(...node.children);
    return nodes;
  }

  child(uci: string): LessonNode | undefined {
    return this.children.find((child) => child.step?.uci === uci);
  }

  add(step: Step): LessonNode {
    const child = new LessonNode(step.fen, this, step);
    this.children.push(child);
    return child;
  }
}

export interface Chapter extends Omit<ChapterRecord, "nodes" | "fen"> {
  root: LessonNode;
}

export interface Lesson {
  title: string;
  chapters: Chapter[];
}

export function toLesson({ title, chapters }: LessonRecord): Lesson {
  const toChapter = ({ nodes, fen, ...chapter }: ChapterRecord): Chapter => {
    const root = new LessonNode(fen);
    const made: LessonNode[] = [];
    for (const { parent, step, ...note } of nodes) {
      made.push(Object.assign(step ? (made[parent] ?? root).add(step) : root, { note }));
    }
    return { ...chapter, root };
  };
  return { title, chapters: chapters.map(toChapter) };
}

export function toRecord({ title, chapters }: Lesson): LessonRecord {
  const toChapter = ({ root, ...chapter }: Chapter): ChapterRecord => {
    const index = new Map<LessonNode | undefined, number>(root.all.map((node, i) => [node, i]));
    const nodes = root.all.map(({ note, step, parent }) => ({ ...note, step, parent: index.get(parent) ?? 0 }));
    return { ...chapter, fen: root.fen, nodes };
  };
  return { title, chapters: chapters.map(toChapter) };
}

/** A note's arrows and circles, as the diagram takes them. */
export const drawn = ({ shapes }: Note): Required<Pick<Scene, "arrows" | "circles">> => ({
  arrows: shapes.filter(({ from, to }) => from !== to),
  circles: shapes.filter(({ from, to }) => from === to).map(({ from, color }) => ({ cell: from, color })),
});
