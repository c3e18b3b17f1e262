import { type CSSResultGroup, html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { linkWith } from "../link.ts";
import { Screen } from "../page/screen.ts";
import { tabList } from "../tools/tabs.ts";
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
    const id = this.query.get("tool")?.trim().toLowerCase();
    return names.find((name) => this.#tabs[name].id === id) ?? names[0];
  }

  protected override firstUpdated(): void {
    const [{ tool }, fen] = [this.#tabs[this.#tab], this.query.get("fen")];
    if (fen && tool instanceof Question) tool.ask(fen.replaceAll("_", " "));
  }

  #open(tab: Tab): void {
    history.replaceState(history.state, "", linkWith({ tool: this.#tabs[tab].id, fen: undefined, variant: undefined }));
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const tab = this.#tab;
    return html`<h2>Studies</h2>
      ${tabList("Questions", names, tab, (chosen) => this.#open(chosen))}
      <div role="tabpanel" aria-label=${tab}>${keyed(tab, this.#tabs[tab].tool.render())}</div>`;
  }
}
