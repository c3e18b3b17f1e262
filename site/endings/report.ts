import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { pieceIcon } from "../board/art.ts";
import type { Man } from "../board/man.ts";
import type { Engine } from "../engine/engine.ts";
import { Screen } from "../kit/screen.ts";
import { capital, colors, grouped, other } from "../kit/words.ts";
import { linkTo } from "../link.ts";
import type { EndingInfo, Zugzwang } from "./protocol.ts";
import styles from "./report.css";

/** The positions on one sheet of a long list. */
const perSheet = 12;

/** What the pages about endings share: their state is their address, and they show positions as cards. */
export class ReportScreen extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];

  readonly #pictures = new Map<string, Promise<TemplateResult>>();

  /** The board that all its calls and links are for. */
  get variant(): string {
    return this.query.get("variant")?.trim() || "chess";
  }

  readonly call: Engine["call"] = (method, params, options) =>
    this.engine.call(method, { ...params, variant: this.variant }, options);

  #picture(fen: string): unknown {
    const draw = (men: Man[]): TemplateResult =>
      html`<maximin-diagram .scene=${{ variant: this.variant, men }}></maximin-diagram>`;
    const picture =
      this.#pictures.get(fen) ??
      this.call("view", { fen }).then(
        ({ men }) => draw(men),
        () => html`<code>${fen}</code>`,
      );
    this.#pictures.set(fen, picture);
    return until(picture, draw([]));
  }

  /** A position that opens in the explorer. */
  card(fen: string, caption: unknown, drawn?: string): TemplateResult {
    return html`<li><a class="position" href=${linkTo({ variant: this.variant, fen, drawn })}>
      ${this.#picture(fen)}${caption}
    </a></li>`;
  }

  /** A vital zugzwang opens with its twin drawn. */
  zugzwangCard({ fen, turn, moving, waiting, twin, transit }: Zugzwang, title?: unknown): TemplateResult {
    const row = (name: string, value: unknown): TemplateResult => html`<span><small>${name}</small> ${value}</span>`;
    const result = (moves: number): string =>
      moves === 0 ? "draws" : `${moves > 0 ? "wins" : "loses"} in ${Math.abs(moves)}`;
    const caption = [
      title,
      row(`${capital(turn)} to move`, result(moving)),
      row(`${capital(other(turn))} to move`, result(-waiting)),
      moving > 0 ? row("Zug depth", moving - waiting) : nothing,
      transit ? row("Transit", [...new Set(transit)].join(" to ")) : nothing,
    ];
    return this.card(fen, caption, twin);
  }

  /** The sheet of a long list that the address names, and the way to the others. */
  sheet<Item>(items: Item[], card: (item: Item) => TemplateResult): TemplateResult {
    const sheets = Math.max(Math.ceil(items.length / perSheet), 1);
    const within = (n: number): number => Math.min(Math.max(Math.trunc(n) || 1, 1), sheets);
    const sheet = within(Number(this.param("sheet")));
    const turnTo = (n: number): void => {
      this.choose({ sheet: within(n) > 1 ? String(within(n)) : undefined });
      this.renderRoot.querySelector(".sheet")?.scrollIntoView({ block: "nearest" });
    };
    const typed = (event: Event): void => {
      const field = event.target as HTMLInputElement;
      field.value = String(within(field.valueAsNumber));
      turnTo(field.valueAsNumber);
    };
    return html`<ul class="positions sheet">${items.slice((sheet - 1) * perSheet, sheet * perSheet).map(card)}</ul>
      ${
        sheets > 1
          ? html`<div class="row pager" role="group" aria-label="Pages">
              <button aria-disabled=${sheet === 1} @click=${() => turnTo(sheet - 1)}>Previous</button>
              <label>Page <input type="number" min="1" max=${sheets} .value=${String(sheet)} @change=${typed}> of ${grouped(sheets)}</label>
              <button aria-disabled=${sheet === sheets} @click=${() => turnTo(sheet + 1)}>Next</button>
            </div>`
          : nothing
      }`;
  }

  /** A link to an ending's page. */
  tile(ending: EndingInfo): TemplateResult {
    return html`<li><a class="tile" title=${capital(ending.words)}
      href=${linkTo({ page: "endings", variant: this.variant, ending: ending.name })}>
      ${material(ending)}<b>${ending.name}</b>
    </a></li>`;
  }
}

/** An ending's men as pictures. */
export const material = ({ pieces }: EndingInfo): TemplateResult =>
  html`<span class="material">
    ${colors.map((color) => html`<span>${pieces.filter((piece) => piece.color === color).map(pieceIcon)}</span>`)}
  </span>`;
