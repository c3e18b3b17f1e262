// What a student has done, as data. docs/teaching.md describes the file that it is exported in.
import type { Problem } from "./lesson.ts";

export const progressVersion = 1;

export interface Progress {
  exercises: Entry[];
  /** For each lesson of the course that has been opened, the keys of its exercises. */
  lessons: { id: string; keys: string[] }[];
}

export interface Entry {
  problem: Problem;
  solved: boolean;
  /** For one that was missed: when it comes back, and how often it has been solved cleanly since. */
  review?: { due: number; streak: number } | undefined;
  /** When it was last tried. Times are milliseconds since 1970. */
  at: number;
}

export const noProgress: Progress = { exercises: [], lessons: [] };

const day = 24 * 60 * 60 * 1000;
/** The days until a missed exercise comes back, after each clean solution. After the last it is learnt. */
const waits = [1, 3, 7];

export const keyOf = ({ variant, fen, task }: Problem): string =>
  [variant, fen, task.student, task.goal, task.moves].join("|");

export const entryOf = (progress: Progress, key: string): Entry | undefined =>
  progress.exercises.find(({ problem }) => keyOf(problem) === key);

/** Notes how an exercise ended. A clean solution had no mistake and no help. */
export function record(progress: Progress, problem: Problem, solved: boolean, clean: boolean, now: number): Progress {
  const old = entryOf(progress, keyOf(problem));
  let review = old?.review;
  if (!solved || !clean) {
    review = { due: now, streak: 0 };
  } else if (review && review.due <= now) {
    const wait = waits[review.streak];
    review = wait === undefined ? undefined : { due: now + wait * day, streak: review.streak + 1 };
  }
  const entry = { problem, solved: solved || !!old?.solved, review, at: now };
  return { ...progress, exercises: [...progress.exercises.filter((other) => other !== old), entry] };
}

/** The missed exercises whose time has come, the longest waiting first. */
export const due = ({ exercises }: Progress, now: number): Problem[] =>
  exercises
    .filter(({ review }) => review && review.due <= now)
    .sort((a, b) => (a.review?.due ?? 0) - (b.review?.due ?? 0))
    .map(({ problem }) => problem);

export const opened = (progress: Progress, id: string, problems: Problem[]): Progress => ({
  ...progress,
  lessons: [...progress.lessons.filter((lesson) => lesson.id !== id), { id, keys: problems.map(keyOf) }],
});

/** How many of a lesson's exercises are solved, if it has been opened. */
export function standing(progress: Progress, id: string): { solved: number; total: number } | undefined {
  const keys = progress.lessons.find((lesson) => lesson.id === id)?.keys;
  return keys && { solved: keys.filter((key) => entryOf(progress, key)?.solved).length, total: keys.length };
}

/** Joins two records. What is solved in either stays solved, and the later try decides when an exercise comes back. */
export function merge(own: Progress, other: Progress): Progress {
  const exercises = new Map<string, Entry>();
  for (const entry of [...other.exercises, ...own.exercises].sort((a, b) => a.at - b.at)) {
    const key = keyOf(entry.problem);
    exercises.set(key, { ...entry, solved: entry.solved || !!exercises.get(key)?.solved });
  }
  const lessons = new Map([...other.lessons, ...own.lessons].map((lesson) => [lesson.id, lesson]));
  return { exercises: [...exercises.values()], lessons: [...lessons.values()] };
}

const isText = (value: unknown): boolean => typeof value === "string";
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

function isEntry(entry: Entry | null): boolean {
  const { problem, solved, review, at } = entry ?? {};
  const task = problem?.task;
  return (
    !!task &&
    [problem.variant, problem.fen, problem.title, problem.text].every(isText) &&
    [undefined, "white", "black"].includes(task.student) &&
    [undefined, "win", "mate", "draw"].includes(task.goal) &&
    isCount(task.moves ?? 0) &&
    typeof solved === "boolean" &&
    isCount(at) &&
    (!review || (isCount(review.due) && isCount(review.streak)))
  );
}

/** Gives data as progress, or throws if any part of it is not. */
export function checked(data: unknown): Progress {
  const { exercises, lessons } = (data ?? {}) as Progress;
  const isLesson = (lesson: Progress["lessons"][number] | null): boolean =>
    isText(lesson?.id) && Array.isArray(lesson?.keys) && lesson.keys.every(isText);
  if (!Array.isArray(exercises) || !Array.isArray(lessons) || !exercises.every(isEntry) || !lessons.every(isLesson)) {
    throw new Error("The record of progress is damaged.");
  }
  return { exercises, lessons };
}

const format = "maximin-progress";

export const toFile = (progress: Progress): string =>
  `${JSON.stringify({ format, version: progressVersion, ...progress }, null, 1)}\n`;

export function fromFile(text: string): Progress {
  let file: { format?: unknown; version?: unknown } | null = null;
  try {
    file = JSON.parse(text);
  } catch {
    // It is reported below, as any other file that is not ours.
  }
  if (file?.format !== format) throw new Error("This is not a whole file of progress, as Export progress writes it.");
  if (file.version !== progressVersion) throw new Error("A later release of maximin wrote this file. Reload the page.");
  return checked(file);
}
