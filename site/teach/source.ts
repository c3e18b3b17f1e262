import { courseLessons } from "./course.ts";
import { download, unpack } from "./share.ts";

/** The PGN of the lessons that the page's address names: by their ids, by another address, or in its fragment. */
export async function lessonsAt(address: string, signal: AbortSignal): Promise<string[]> {
  const { searchParams, hash } = new URL(address);
  const packed = new URLSearchParams(hash.slice(1)).get("lesson");
  const link = searchParams.get("url");
  if (packed !== null) return [await unpack(packed)];
  if (link !== null) return [await download(link, signal)];
  return searchParams.getAll("lesson").map((id) => {
    const lesson = courseLessons.find((one) => one.id === id.trim().toLowerCase());
    if (!lesson) throw new Error(`The course has no lesson "${id}".`);
    return lesson.pgn;
  });
}
