// The lessons that a teacher is writing, kept on the device as PGN.
import { Kept } from "../kit/kept.ts";

export interface Draft {
  id: string;
  title: string;
  /** Empty until the lesson has a chapter. */
  pgn: string;
}

const kept = new Kept<Draft[]>("lessons", 1, (data) => data as Draft[]);

/** The last changed comes first. */
export const drafts = (): Draft[] => kept.read() ?? [];

export function saveDraft(draft: Draft): void {
  kept.update((all = []) => [draft, ...all.filter(({ id }) => id !== draft.id)]);
}

export function deleteDraft(id: string): void {
  kept.update((all = []) => all.filter((draft) => draft.id !== id));
}

export const newDraftId = (): string => crypto.getRandomValues(new Uint32Array(1)).join("");

/** Keeps a new lesson, and gives its id. */
export function addDraft(title: string, pgn: string): string {
  const id = newDraftId();
  saveDraft({ id, title, pgn });
  return id;
}
