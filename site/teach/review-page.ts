import { html, type TemplateResult } from "lit";
import { PGNBox } from "../kit/paste.ts";
import { linkTo, reviewLink } from "../link.ts";
import { learn, Page } from "./page.ts";
import type { Review } from "./protocol.ts";
import "./review.ts";

/** The review of a pasted game, which then stands in the address's fragment. */
export class ReviewPage extends Page {
  readonly #box = new PGNBox((read) => this.#open(read));
  #review: Review | undefined;

  constructor() {
    super();
    this.#box.text = new URLSearchParams(location.hash.slice(1)).get("pgn") ?? "";
    if (this.#box.text) this.#box.send();
  }

  #open(read: () => Promise<string>): void {
    void this.work.run(undefined, async (call) => {
      const review = await call("practiceReview", { text: await read() });
      history[location.hash ? "replaceState" : "pushState"](null, "", reviewLink(review.pgn));
      this.#review = review;
      if (review.more) this.say("The text holds more games. This is the first.");
    });
  }

  protected override render(): TemplateResult {
    const review = this.#review;
    if (!review) {
      return html`<div class="column">
        <h2>Review a game</h2>
        <p class="lede">Paste a game that came down to five men or fewer. Each move that changed the result is marked, ready to practise.</p>
        ${this.work.meter("Reviewing the game")}${this.work.alert()}
        ${this.#box.render("The game, in PGN", "Review", 8)}
      </div>`;
    }
    const { variant, title } = review;
    const practiceLink = (practice: string, side: string): string => learn({ practice, variant, side }) + location.hash;
    const explore = (): undefined => {
      location.assign(linkTo({ variant, fen: this.renderRoot.querySelector("maximin-review")?.position }));
    };
    return html`<div class="bar"><h2>${title || "Game review"}</h2></div>
      <maximin-review .engine=${this.engine} .review=${review} .practiceLink=${practiceLink}></maximin-review>
      <div class="tools foot">
        <a class="quiet" href=${reviewLink()}>Another game</a>
        ${this.tool("Copy link", () => this.copyLink(location.href))}
        ${this.diagramTool(title)}
        ${this.tool("Explore this position", explore)}
      </div>
      ${this.notice()}`;
  }
}
