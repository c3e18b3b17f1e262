import type { Attributes } from "./snippets.ts";

/** Something that can be embedded. */
export interface Subject {
  label: string;
  attributes: Attributes;
}

/** What an Embed button does: it opens a dialog with the snippets for each of the subjects. */
export async function offerEmbed(subjects: () => Subject[] | Promise<Subject[]>): Promise<undefined> {
  const [{ EmbedDialog }, all] = await Promise.all([import("./dialog.ts"), subjects()]);
  if (!document.querySelector("maximin-embed")) document.body.append(new EmbedDialog(all));
}
