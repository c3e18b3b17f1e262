import { html, type TemplateResult } from "lit";
import { learn, Page } from "./page.ts";
import type { Review } from "./protocol.ts";
import "./review.ts";
import { readText } from "./share.ts";

/** The engine's limit for a pasted text. */
const maxPaste = 16 << 20;

/** The review of a pasted game, or of the one in the address's fragment. */
export class ReviewPage extends Page {
  #text = new URLSearchParams(location.hash.slice(1)).get("pgn") ?? "";
  #review: Review | undefined;

  constructor() {
    super();
    if (this.#text) this.#open(this.#text);
  }

  #open(text: string): undefined {
    this.#text = text;
    void this.work.run(undefined, async (call) => {
      this.#review = await call("practiceReview", { text });
      if (this.#review.more) this.say("The text holds more games. This is the first.");
    });
  }

  protected override render(): TemplateResult {
    const review = this.#review;
    if (review) {
      return html`<div class="bar"><h2>${review.title || "Game review"}</h2></div>${this.notice()}
        <maximin-review .engine=${this.caller} .review=${review}></maximin-review>
        <div class="tools foot"><a class="quiet" href="${learn()}&review">Another game</a></div>`;
    }
    return html`<form class="column" @submit=${this.submit((field) => this.#open(field("pgn")))}>
      <h2>Review a game</h2>
      <p>Paste a game that came down to five men or fewer. Each move that changed the result is marked, ready to practise.</p>
      <label class="stack">The game, in PGN<textarea name="pgn" rows="9" required spellcheck="false" .value=${this.#text}></textarea></label>
      <div class="actions">
        <button class="action primary">${this.work.busy ? "Reviewing…" : "Review"}</button>
        ${this.fileButton("Open a file", ".pgn,.txt", async (file) => this.#open(await readText(file.stream(), maxPaste)))}
      </div>
      ${this.work.render()}${this.notice()}
    </form>`;
  }
}
