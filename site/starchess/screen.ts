import { type CSSResultGroup, html, type TemplateResult } from "lit";
import { ReportScreen } from "../endings/report.ts";
import { capital } from "../kit/words.ts";
import { linkTo } from "../link.ts";
import { Demo, lonePiece, position } from "./demos.ts";
import styles from "./rules.css";

const opening = "K17,Q11,R4,B22,N28,P5,P12,P18,P23,P29/K21,Q27,R34,B16,N10,P9,P15,P20,P26,P33 w";

/** The longest mate with a lone bishop. */
const loneBishop = "K1,B22/K6 b";

const pieces = {
  king: "One step, to any of the six cells around it. There is no castling.",
  rook: "Any distance, but only straight up or down. It never leaves its column.",
  bishop: "Any distance in the four slanting directions. It can reach cells of every colour.",
  queen: "As a rook or as a bishop: any distance in all six directions.",
  knight: "Two cells along a line and one more at a slant, over anything in between.",
};

/** A title, the rule, a position, and the pawn to watch. */
const pawns = [
  [
    "Pawn",
    "One step up, or two from its starting cell. It captures one slanting step forward. There is no en passant.",
    "K4,P18/K34,N24 w",
    "18",
  ],
  [
    "Promotion",
    "On the enemy's back rank, and nowhere else, a pawn becomes a queen (as here), a rook, a bishop or a knight.",
    "K4,P20/K37 w",
    "20",
  ],
  [
    "Limping pawn",
    "A pawn that lands on a starting cell by a capture has no double step. Take the knight on 12, and see.",
    "K28,P5/K34,N12 w",
    "5",
  ],
] as const;

/** The rules of Starchess, on diagrams whose moves come from the engine. */
export default class extends ReportScreen {
  static override styles: CSSResultGroup = [ReportScreen.styles, styles];

  readonly #opening = new Demo(this, () => position(this, opening));
  readonly #pieces = Object.entries(pieces).map(
    ([role, rule]) =>
      [capital(role), rule, new Demo(this, () => lonePiece(this, { color: "white", role, cell: "19" }))] as const,
  );
  readonly #pawns = pawns.map(
    ([title, rule, fen, cell]) => [title, rule, new Demo(this, () => position(this, fen, cell))] as const,
  );

  override get variant(): string {
    return "starchess";
  }

  protected override render(): TemplateResult {
    const { variant } = this;
    const lesson = ([title, rule, demo]: readonly [string, string, Demo]): TemplateResult =>
      html`<div class="card lesson" role="group" aria-label=${title}><h4>${title}</h4><p>${rule}</p>${demo.render()}</div>`;
    return html`<div class="hero">
        <div class="intro">
          <h2>Starchess</h2>
          <p class="lede">
            László Polgár's chess on a star of 37 hexagons. The cells are numbered up each column, from left to right,
            and White plays upwards.
          </p>
          <p class="lede">
            Each side has five pawns, a king, a queen, a rook, a bishop and a knight. The pawns start as shown. The players
            begin by taking turns to put their pieces on the five cells behind them, the back rank, in any order they like.
          </p>
          <p class="lede">Every diagram on this page is live: drag a man, or tap it and then a marked cell.</p>
          <ul class="actions">
            <li><a class="action" href=${linkTo({ variant })}>Explore positions</a></li>
            <li><a class="action" href=${linkTo({ page: "endings", variant })}>All endings</a></li>
            <li><a class="action" href=${linkTo({ page: "gallery" })}>Gallery of vital zugzwangs</a></li>
          </ul>
        </div>
        <div role="group" aria-label="One of the starting positions">${this.#opening.render()}</div>
      </div>
      <section>
        <h3>The pieces</h3>
        <div class="lessons">
          ${this.#pieces.map(lesson)}
          <div class="card lesson">
            <h4>Notation</h4>
            <p>A move is a letter and the cell that the man goes to. Captures are not marked.</p>
            <dl>
              <dt>K31</dt><dd>the king goes to 31</dd>
              <dt>N26-13</dt><dd>the knight from 26, where two could go to 13</dd>
              <dt>P21=Q</dt><dd>a pawn becomes a queen on 21</dd>
            </dl>
            <p>A position lists White's men, then Black's, then who is to move. L is a limping pawn.</p>
            <p><a href=${linkTo({ variant, fen: "K14,L18,P20/K21 w" })}>K14,L18,P20/K21 w</a></p>
          </div>
        </div>
      </section>
      <section>
        <h3>The pawns</h3>
        <div class="lessons">${this.#pawns.map(lesson)}</div>
      </section>
      <section>
        <h3>The end of the game</h3>
        <p class="lede">
          Mate wins. Stalemate, repetition and the 50-move rule draw, as in chess. But on the star a lone bishop usually forces
          mate, and a lone rook hardly ever does. Here is the bishop's longest win: play it through, or try to defend.
        </p>
        <maximin-board variant=${variant} fen=${loneBishop} tables=${this.tables ?? ""}></maximin-board>
      </section>`;
  }
}
