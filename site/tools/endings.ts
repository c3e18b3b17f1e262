import { html, type TemplateResult } from "lit";
import type { Catalogue } from "../engine/protocol.ts";
import type { ExplorerBoard } from "../explorer/element.ts";
import type { Explorer } from "../explorer/explorer.ts";
import { GameNode } from "../explorer/game.ts";
import { endingSelect } from "../kit/controls.ts";
import { CataloguePanel } from "./catalogue.ts";

const chessClassics = {
  "Saavedra's study": "8/8/1KP5/3r4/8/8/8/k7 w - - 0 1",
  "Réti's study": "7K/8/k1P5/7p/8/8/8/8 w - - 0 1",
  "Bishop and knight mate": "7k/8/5K2/4N3/8/3B4/8/8 w - - 0 1",
  "Queen against rook": "1k6/1r6/2K5/Q7/8/8/8/8 w - - 0 1",
  "Rook and bishop against rook": "3k4/4r3/3K4/3B4/8/8/8/5R2 w - - 0 1",
  "Lucena position": "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1",
};

/** From Haworth and Rusz. In each, White would rather not have the move. */
const starClassics = {
  "A limping pawn": "K14,L18,P20/K21 w",
  "Queen against bishop": "K5,Q15/K7,B2 w",
  "Queen against rook": "K26,Q37/K31,R30 w",
  "Two knights against one": "K1,N17,N26/K37,N19 w",
  "A zugzwang 25 moves deep": "K13,N36,P9/K17,N10 w",
};

/** Picks an ending and opens a position of it. */
export class Endings extends CataloguePanel {
  readonly #done: () => void;
  #chosen: string | undefined;

  /** `done` is called once a position is on its way to the board. */
  constructor(host: ExplorerBoard, explorer: Explorer, done: () => void) {
    super(host, explorer);
    this.#done = done;
  }

  /** Opens an ending's longest win, or a random position of it. */
  #pick(ending: string, longest: boolean): Promise<boolean> {
    const { explorer } = this;
    const variant = explorer.node?.variant ?? "chess";
    if (longest) explorer.stop();
    return explorer.run(longest ? `Finding the longest win in ${ending}` : "", async (options) => {
      explorer.goTo(new GameNode(await explorer.ask(longest ? "longest" : "random", { ending }, options), variant));
    });
  }

  protected renderWith({ endings }: Catalogue): TemplateResult {
    const { explorer } = this;
    const view = explorer.shown?.view;
    const [game, classics] = view?.variant.startsWith("starchess")
      ? ["starchess", starClassics]
      : ["chess", chessClassics];
    const listed = (name: string | undefined): boolean => endings.some((ending) => ending.name === name);
    const chosen = [this.#chosen, view?.table].find(listed) ?? "KRBvKR";
    const choose = (ending: string): void => {
      this.#chosen = ending;
      this.host.requestUpdate();
    };
    const open = (opening: Promise<boolean>): unknown => opening.then((opened) => opened && this.#done());
    const pick = (longest: boolean) => (): unknown => open(this.#pick(chosen, longest));
    return html`<div class="form">
      ${endingSelect(endings, chosen, choose)}
      <div class="row">
        <button class="primary" @click=${pick(true)}>Longest win</button>
        <button @click=${pick(false)}>Random position</button>
      </div>
      <p class="hint">The longest win needs the whole ending solved, which takes longest with five men and pawns.</p>
      <div class="row" role="group" aria-labelledby="classics">
        <p class="caption" id="classics">Classic positions</p>
        ${Object.entries(classics).map(([name, fen]) => html`<button @click=${() => open(explorer.load(fen, { variant: game }))}>${name}</button>`)}
      </div>
    </div>`;
  }
}
