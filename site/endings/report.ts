import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { pieceIcon } from "../board/art.ts";
import type { Man } from "../board/man.ts";
import type { Engine } from "../engine/engine.ts";
import { linkTo, linkWith, type Query } from "../link.ts";
import { Screen } from "../page/screen.ts";
import type { EndingInfo, Zugzwang } from "./protocol.ts";
import styles from "./report.css";
import { capital, colors, grouped, other } from "./words.ts";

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

  readonly call: Engine["call"] = async (method, params, options) =>
    (await this.engine()).call(method, { ...params, variant: this.variant }, options);

  /** A parameter of the address, in lower case. */
  param(name: string): string {
    return this.query.get(name)?.trim().toLowerCase() ?? "";
  }

  /** Changes the address, and with it the page. */
  choose(query: Query): void {
    history.replaceState(null, "", linkWith(query));
    this.requestUpdate();
  }

  /** A row of buttons, of which one is pressed. */
  choice<Key extends string>(
    label: string,
    options: [Key, unknown][],
    chosen: string,
    choose: (key: Key) => void,
  ): TemplateResult {
    return html`<div class="row choice" role="group" aria-label=${label}>
      ${options.map(([key, text]) => html`<button aria-pressed=${key === chosen} @click=${() => choose(key)}>${text}</button>`)}
    </div>`;
  }

  /** A labelled menu. */
  menu(label: string, options: [string, string][], chosen: string, choose: (key: string) => void): TemplateResult {
    return html`<label>${label}
      <select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
        ${options.map(([key, text]) => html`<option value=${key} .selected=${key === chosen}>${text}</option>`)}
      </select>
    </label>`;
  }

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
