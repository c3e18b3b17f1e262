import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { pieceIcon } from "../board/art.ts";
import type { Color } from "../board/man.ts";
import type { Marked, Rules } from "../engine/protocol.ts";
import { GameNode } from "../explorer/game.ts";
import { iconButton } from "../explorer/icons.ts";
import { colorNames } from "../explorer/verdict.ts";
import { Unfolding } from "../kit/controls.ts";
import { edit } from "./edit.ts";
import { Latest, Panel } from "./panel.ts";

/** Changes the rules: positions that count as drawn, repetition, and promotions that are not allowed. */
export class WhatIf extends Panel {
  /** Whether to mark the moves that go round in a circle. */
  circling = false;
  readonly #circles = new Latest<string[]>(this.host);
  readonly #rules = new Latest<Rules>(this.host);
  readonly #list = new Unfolding(this.host, 10);
  /** The last answer, which stays on show while the next is on its way. */
  #known: Rules | undefined;

  /** The winning moves that only lead back to a position of the game, by their UCI text. */
  get circles(): string[] | undefined {
    return this.#circles.result;
  }

  /** What the search for those is doing, if that is worth saying. */
  get status(): unknown {
    return this.#circles.render("Looking for circles");
  }

  follow(open: boolean): void {
    const { explorer } = this;
    const { drawn } = explorer;
    const shown = this.host.isConnected ? explorer.shown : undefined;
    const { fen = "", variant, path = [] } = shown?.node ?? {};
    const game = (): string[] => path.map((node) => node.fen).reverse();
    const wanted = this.circling && shown?.state === "solved" && shown.answer;
    this.#circles.follow(
      [shown?.node, drawn],
      wanted ? (options) => explorer.ask("circles", { game: game(), variant, drawn }, options) : undefined,
    );
    this.#rules.follow(
      [shown?.node, drawn],
      open && shown ? ({ signal }) => explorer.ask("rules", { fen, variant, drawn }, { signal }) : undefined,
    );
    this.#known = this.#rules.failure ? undefined : (this.#rules.result ?? this.#known);
  }

  #marked({ fen, men, turn, words, here }: Marked): TemplateResult {
    const { explorer } = this;
    const variant = explorer.node?.variant ?? "";
    return html`<li aria-current=${here}>
      <button class="position" @click=${() => explorer.goTo(new GameNode(fen, variant))}>
        <maximin-diagram aria-hidden="true" .scene=${{ variant, men, flipped: this.host.orientation === "black" }}></maximin-diagram>
        <span>${words} <small class="hint">${colorNames[turn]} to move${here ? " · on the board" : ""}</small></span>
      </button>
      ${iconButton("erase", `Unmark ${words}`, () => this.#unmark([fen]))}
    </li>`;
  }

  #unmark(fens: string[]): void {
    this.explorer.setDrawn(this.#known?.marked.map(({ fen }) => fen).filter((fen) => !fens.includes(fen)) ?? []);
  }

  #drawn({ marked }: Rules): TemplateResult {
    const { explorer } = this;
    const { view, answer } = explorer.shown ?? {};
    const here = marked.filter((one) => one.here).map(({ fen }) => fen);
    const markable = !!this.#rules.result && view?.faults.length === 0 && answer?.tone !== "draw";
    const toggle = (): unknown =>
      here.length > 0 ? this.#unmark(here) : view && markable && explorer.setDrawn([...explorer.drawn, view.fen]);
    return html`<div class="section" role="group" aria-labelledby="sp">
      <p class="caption" id="sp">… a won position were a draw?</p>
      <p class="hint">This is Chess(SP). The wins that turn to draws are those that must pass through a marked position, or
        a mirror image of one. The 50-move rule is ignored.</p>
      <div class="row"><button aria-disabled=${here.length === 0 && !markable} @click=${toggle}>
        ${here.length > 0 ? "Unmark this position" : "Count this position as drawn"}</button></div>
      ${marked.length > 0 ? html`<ul class="marked" aria-label="Counted as drawn">${this.#list.render(marked, (one) => this.#marked(one))}</ul>` : nothing}
    </div>`;
  }

  #promotions({ promotions }: Rules, color: Color): TemplateResult {
    return html`<div class="row promotions">
      ${promotions
        .filter((one) => one.color === color)
        .map(
          ({
            role,
            banned,
          }) => html`<button aria-label="Forbid ${colorNames[color]} to promote to a ${role}" title="Forbid ${role}s"
            aria-pressed=${banned} @click=${() => edit(this.explorer, { toggleBan: { color, role } })}>${pieceIcon({ color, role })}</button>`,
        )}
    </div>`;
  }

  render(): unknown {
    const rules = this.#known;
    const toggleCircles = (): void => {
      this.circling = !this.circling;
      this.host.requestUpdate();
    };
    if (!rules) return html`<div class="form">${this.#rules.render()}</div>`;
    return html`<div class="form">
      ${this.#drawn(rules)}
      <div class="section" role="group" aria-labelledby="circles">
        <p class="caption" id="circles">… no position could be repeated?</p>
        <label><input type="checkbox" .checked=${live(this.circling)} @change=${toggleCircles}>Mark the moves that go round in a circle</label>
        <p class="hint">They still win, but only by coming back to a position of this game.</p>
      </div>
      <div class="section" role="group" aria-labelledby="bans">
        <p class="caption" id="bans">… a promotion were forbidden?</p>
        <div class="row bans">${this.#promotions(rules, "white")}${this.#promotions(rules, "black")}</div>
      </div>
    </div>`;
  }
}
