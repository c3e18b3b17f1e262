import { type CSSResultGroup, html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { tabList } from "../kit/controls.ts";
import { Screen } from "../kit/screen.ts";
import { Checker } from "./checker.ts";
import { KeyPositions, Promotions, Question, Zugzwangs } from "./questions.ts";
import styles from "./study.css";

const names = ["Check a study", "Zugzwang", "Key positions", "Promotions"] as const;
type Tab = (typeof names)[number];

/** The questions of Chess(SP). The address names the tool, and may give it a position: `&tool=zugzwang&fen=…`. */
export default class extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];

  readonly #tabs = {
    "Check a study": { id: "check", tool: new Checker(this) },
    Zugzwang: { id: "zugzwang", tool: new Zugzwangs(this) },
    "Key positions": { id: "key", tool: new KeyPositions(this) },
    Promotions: { id: "promotions", tool: new Promotions(this) },
  } satisfies Record<Tab, unknown>;

  get #tab(): Tab {
    const id = this.param("tool");
    return names.find((name) => this.#tabs[name].id === id) ?? names[0];
  }

  protected override firstUpdated(): void {
    const [{ tool }, fen] = [this.#tabs[this.#tab], this.query.get("fen")];
    if (fen && tool instanceof Question) tool.ask(fen.replaceAll("_", " "));
  }

  protected override render(): TemplateResult {
    const tab = this.#tab;
    const open = (chosen: Tab): void =>
      this.choose({ tool: this.#tabs[chosen].id, fen: undefined, variant: undefined });
    return html`<h2>Studies</h2>
      ${tabList("Questions", names, tab, open)}
      <div role="tabpanel" aria-label=${tab}>${keyed(tab, this.#tabs[tab].tool.render())}</div>`;
  }
}
