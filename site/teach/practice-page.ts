import { html, nothing, type TemplateResult } from "lit";
import { offerEmbed } from "../embed/offer.ts";
import { linkTo, linkWith, reviewLink } from "../link.ts";
import { learn, navigate, Page } from "./page.ts";
import "./practice.ts";
import { readTask } from "./task.ts";

/** Practice from the position that the address names, or a form that asks for one. */
export class PracticePage extends Page {
  readonly #fen = this.query.get("practice")?.replaceAll("_", " ").trim() ?? "";
  readonly #variant = this.query.get("variant")?.trim() || undefined;
  readonly #task = readTask((name) => this.query.get(name));

  async #open(text: string): Promise<undefined> {
    const { game, opensAt } = await this.engine.call("read", { text, variant: this.#variant });
    const fen = game.moves[opensAt - 1]?.fen ?? game.fen;
    navigate(learn({ practice: fen, variant: game.variant }));
  }

  #form(): TemplateResult {
    return html`<div class="column">
      <h2>Practise any position</h2>
      <p class="lede">Play it against the tables, to win it or to hold the draw. Every move gets feedback, and the values stay hidden until you ask.</p>
      <form class="fields" @submit=${this.submit((field) => this.#open(field("position")))}>
        <label class="stack wide">A FEN, a link or a game
          <input name="position" required autocapitalize="off" spellcheck="false" placeholder="8/8/8/4k3/8/8/8/R3K3 w"></label>
        <button class="action primary">Practise</button>
      </form>
      ${this.notice()}
      <p>Or <a href=${linkTo({})}>set it up on the board</a>, and choose “Practise this”.</p>
    </div>`;
  }

  protected override render(): TemplateResult {
    if (!this.#fen) return this.#form();
    const practice = (): HTMLElementTagNameMap["maximin-practice"] | null =>
      this.renderRoot.querySelector("maximin-practice");
    const swap = (): undefined => {
      const side = practice()?.exercise?.student === "white" ? "black" : "white";
      navigate(linkWith({ side, goal: undefined, moves: undefined }));
    };
    const explore = (): undefined =>
      location.assign(linkTo({ variant: this.#variant, fen: practice()?.position })) as undefined;
    const { student: side, goal, moves } = this.#task;
    const attributes = { mode: "practice", variant: this.#variant, fen: this.#fen, side, goal, moves };
    const copy = async (): Promise<string> => {
      await navigator.clipboard.writeText(practice()?.position ?? "");
      return "The position is copied.";
    };
    // A position from a review carries its game along.
    const game = new URLSearchParams(location.hash.slice(1)).get("pgn");
    return html`<h2 class="unseen">Practice</h2>
      <maximin-practice .engine=${this.engine} .fen=${this.#fen} .variant=${this.#variant} .task=${this.#task}>
        ${game ? html`<a slot="head" class="aside" href=${reviewLink(game)}>← Back to the game</a>` : nothing}
      </maximin-practice>
      <div class="tools foot">
        ${this.tool("Play the other side", swap)}
        ${this.tool("Copy link", () => this.copyLink(location.href.replace(location.hash, "")))}
        ${this.tool("Embed", () => offerEmbed(() => [{ label: "This exercise", attributes }]))}
        ${navigator.clipboard ? this.tool("Copy FEN", copy) : nothing}
        ${this.diagramTool("diagram")}
        ${this.tool("Explore this position", explore)}
      </div>
      ${this.notice()}`;
  }
}
