// A lesson as trees of moves, and as the records that the engine reads and writes.
import { MoveNode } from "../stage/node.ts";
import type { ChapterRecord, LessonRecord } from "./protocol.ts";

export interface Chapter extends Omit<ChapterRecord, "nodes" | "fen"> {
  root: MoveNode;
}

export interface Lesson {
  title: string;
  chapters: Chapter[];
}

export function toLesson({ title, chapters }: LessonRecord): Lesson {
  const toChapter = ({ nodes, fen, ...chapter }: ChapterRecord): Chapter => {
    const root = new MoveNode(fen);
    const made: MoveNode[] = [];
    for (const { parent, step, ...note } of nodes) {
      made.push(Object.assign(step ? (made[parent] ?? root).add(step) : root, { note }));
    }
    return { ...chapter, root };
  };
  return { title, chapters: chapters.map(toChapter) };
}

export function toRecord({ title, chapters }: Lesson): LessonRecord {
  const toChapter = ({ root, ...chapter }: Chapter): ChapterRecord => {
    const index = new Map<MoveNode | undefined, number>(root.all.map((node, i) => [node, i]));
    const nodes = root.all.map(({ note, step, parent }) => ({ ...note, step, parent: index.get(parent) ?? 0 }));
    return { ...chapter, fen: root.fen, nodes };
  };
  return { title, chapters: chapters.map(toChapter) };
}
