import { html, nothing, type TemplateResult } from "lit";
import type { Catalogue } from "../engine/protocol.ts";
import type { MaximinBoard } from "../explorer/element.ts";
import type { Explorer } from "../explorer/explorer.ts";
import { Duel } from "./duel.ts";
import { Editor } from "./editor.ts";
import { Endings } from "./endings.ts";
import { Exchange } from "./exchange.ts";
import forms from "./forms.css";
import { MetricChoice } from "./metric-choice.ts";
import { Offline } from "./offline.ts";
import styles from "./tools.css";

const tabs = ["Moves", "Set up", "Endings", "Metrics", "Strategies", "Offline"] as const;
type Tab = (typeof tabs)[number];

/** The parts of the board that only the whole site needs, as tabs beside the move list. */
export class Tools {
  readonly #host: MaximinBoard;
  readonly #explorer: Explorer;
  readonly #editor: Editor;
  readonly #endings: Endings;
  readonly #metrics: MetricChoice;
  readonly #duel: Duel;
  readonly #offline: Offline;
  readonly #exchange: Exchange;
  #tab: Tab = "Moves";
  #catalogue: Catalogue | undefined;

  constructor(host: MaximinBoard, explorer: Explorer) {
    this.#host = host;
    this.#explorer = explorer;
    this.#editor = new Editor(host, explorer);
    this.#endings = new Endings(explorer, () => this.open("Moves"));
    this.#metrics = new MetricChoice(host, explorer);
    this.#duel = new Duel(host, explorer);
    this.#offline = new Offline(host, explorer);
    this.#exchange = new Exchange(host, explorer, () => this.open("Moves"));
    host.shadowRoot?.adoptedStyleSheets.push(...[forms, styles].map(({ styleSheet }) => styleSheet as CSSStyleSheet));
  }

  /** The editor, while it is open. */
  get editor(): Editor | undefined {
    return this.#tab === "Set up" ? this.#editor : undefined;
  }

  /** Opens the editor if the position on show is illegal. */
  offerRepair(): void {
    if (this.#explorer.shown?.view.faults.length) this.open("Set up");
  }

  open(tab: Tab): void {
    this.#tab = tab;
    this.#host.requestUpdate();
    this.#prepare(tab).catch((error: Error) => this.#explorer.tell(error.message));
  }

  async #prepare(tab: Tab): Promise<void> {
    if (tab === "Metrics") await this.#metrics.prepare();
    if (tab === "Offline") await this.#offline.prepare();
    if (["Endings", "Strategies", "Offline"].includes(tab))
      this.#catalogue ??= await this.#explorer.ask("catalogue", {});
    this.#host.requestUpdate();
  }

  #key(event: KeyboardEvent): void {
    const at = tabs.indexOf(this.#tab);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const button = [...(event.currentTarget as Element).querySelectorAll("button")].at(index);
    button?.focus();
    button?.click();
  }

  #panel(moves: TemplateResult): unknown {
    switch (this.#tab) {
      case "Moves":
        return moves;
      case "Set up":
        return this.#editor.render();
      case "Endings":
        return this.#catalogue ? this.#endings.render(this.#catalogue) : nothing;
      case "Metrics":
        return this.#metrics.render();
      case "Strategies":
        return this.#catalogue ? this.#duel.render(this.#catalogue) : nothing;
      case "Offline":
        return this.#catalogue ? this.#offline.render(this.#catalogue) : nothing;
    }
  }

  panels(moves: TemplateResult): TemplateResult {
    return html`<div role="tablist" aria-label="Tools" @keydown=${(event: KeyboardEvent) => this.#key(event)}>
        ${tabs.map(
          (tab) => html`<button role="tab" aria-selected=${tab === this.#tab} tabindex=${tab === this.#tab ? 0 : -1}
            @click=${() => this.open(tab)}>${tab}</button>`,
        )}
      </div>
      <div class="panel" role="tabpanel" aria-label=${this.#tab}>${this.#panel(moves)}</div>`;
  }

  exchange(): TemplateResult {
    return this.#exchange.render();
  }
}
