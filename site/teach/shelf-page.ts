import { html, nothing, type TemplateResult } from "lit";
import { fileButton } from "../kit/controls.ts";
import { readText } from "../kit/files.ts";
import { messageOf } from "../kit/words.ts";
import { type Draft, deleteDraft, drafts, newDraftId, saveDraft } from "./drafts.ts";
import { learn, lessonLink, navigate, Page } from "./page.ts";
import { maxLesson, pgnAddress } from "./share.ts";

/** A teacher's start: the lessons on this device, and the ways to open another. */
export class ShelfPage extends Page {
  #deleted: Draft | undefined;

  async #openFile(file: File): Promise<undefined> {
    const text = await readText(file.stream(), maxLesson);
    await this.engine.call("lessonRead", { text });
    navigate(await lessonLink(text));
  }

  #openLink(link: string): undefined {
    // A link to a lesson of this site, or of another copy of it, opens here.
    const { searchParams, hash } = pgnAddress(link, location.href);
    const ours = searchParams.get("page") === "learn";
    navigate(
      ours
        ? learn({ lesson: searchParams.getAll("lesson"), url: searchParams.getAll("url") }) + hash
        : learn({ url: link.trim() }),
    );
  }

  #drafts(): unknown {
    const deleted = this.#deleted;
    const item = (draft: Draft): TemplateResult => html`<li class="card">
      <a href=${learn({ edit: draft.id })}>${draft.title || "Untitled"}</a>
      ${this.tool("Delete", () => {
        deleteDraft(draft.id);
        this.#deleted = draft;
        return `“${draft.title || "Untitled"}” is deleted.`;
      })}
    </li>`;
    const undo = (draft: Draft): undefined => {
      saveDraft(draft);
      this.#deleted = undefined;
    };
    try {
      const all = drafts();
      return html`${all[0] ? html`<ul class="list">${all.map(item)}</ul>` : html`<p class="card">You have written none yet.</p>`}
        ${deleted ? html`<div class="tools">${this.tool("Undo the deletion", () => undo(deleted))}</div>` : nothing}`;
    } catch (error) {
      return html`<p class="warning">Lessons cannot be kept on this device. ${messageOf(error)}</p>`;
    }
  }

  protected override render(): TemplateResult {
    return html`<div class="column">
      <h2>Teach with your own lessons</h2>
      <p class="lede">A lesson is a plain PGN file, with comments, arrows and exercises. Write one here or export a Lichess study. Then present
        it, print its exercises, or send it whole in a link. Nobody needs an account.</p>
      <div class="actions">
        <a class="action primary" href=${learn({ edit: newDraftId() })}>Write a lesson</a>
        ${fileButton("Open a PGN file", ".pgn,.txt", (file) => this.attempt(() => this.#openFile(file)))}
      </div>
      <form class="fields" @submit=${this.submit((field) => this.#openLink(field("link")))}>
        <label class="stack wide">The link of a public Lichess study, or of a PGN file
          <input name="link" required inputmode="url" autocapitalize="off" spellcheck="false"></label>
        <button class="action">Open</button>
      </form>
      ${this.notice()}
      <h3>On this device</h3>
      <p>The lessons that you write are kept here as you type. Save a PGN file of any that you would miss.</p>
      ${this.#drafts()}
    </div>`;
  }
}
