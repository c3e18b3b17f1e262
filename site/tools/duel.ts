import { html, type TemplateResult } from "lit";
import type { Catalogue } from "../engine/protocol.ts";
import { CataloguePanel } from "./catalogue.ts";

type Side = "Attacker" | "Defender";

/** Plays one strategy against another. */
export class Duel extends CataloguePanel {
  readonly #names: Record<Side, string> = { Attacker: "default", Defender: "default" };
  #ignoreRule = false;

  #field(side: Side, strategies: Catalogue["strategies"]): TemplateResult {
    const name = this.#names[side];
    const listed = strategies.find((strategy) => strategy.name === (name || "default"));
    const set = (event: Event): void => {
      this.#names[side] = (event.target as HTMLInputElement | HTMLSelectElement).value;
      this.host.requestUpdate();
    };
    return html`<div role="group" aria-label=${side}>
      <div class="row">
        <p class="caption" aria-hidden="true">${side}</p>
        <select aria-label="${side}'s strategy" @change=${set}>
          ${strategies.map((one) => html`<option value=${one.name} .selected=${one === listed}>${one.name === "default" ? "Best play" : one.name}</option>`)}
          <option disabled .selected=${!listed}>As typed</option>
        </select>
        <input aria-label="${side}'s strategy, typed" placeholder="or type one: SZoM-" spellcheck="false"
          autocapitalize="off" .value=${name === "default" ? "" : name} @input=${set}>
      </div>
      <p class="hint">${listed?.meaning}</p>
    </div>`;
  }

  protected renderWith({ strategies, defences }: Catalogue): TemplateResult {
    const play = (): unknown =>
      this.explorer.playLine({
        attack: this.#names.Attacker,
        defence: this.#names.Defender,
        ignoreRule: this.#ignoreRule,
      });
    const toggleRule = (): void => {
      this.#ignoreRule = !this.#ignoreRule;
    };
    return html`<div class="form">
      <p class="hint">A strategy narrows the moves by one metric after another. See whether the quickest mate or the
        quickest capture gets home under the 50-move rule.</p>
      ${this.#field("Attacker", strategies)}${this.#field("Defender", defences)}
      <label><input type="checkbox" .checked=${this.#ignoreRule} @change=${toggleRule}>Ignore the 50-move rule</label>
      <div class="row"><button class="primary" @click=${play}>Play them out</button></div>
    </div>`;
  }
}
