import { html, type TemplateResult } from "lit";
import type { Zugzwang } from "../endings/protocol.ts";
import { ReportScreen } from "../endings/report.ts";
import { menu } from "../kit/controls.ts";
import { counted, grouped } from "../kit/words.ts";
import { linkTo } from "../link.ts";
import data from "./vital.json";

/** An entry of the file that `maximin census --gallery` writes. White wins, and is to move. */
interface Exhibit extends Omit<Zugzwang, "turn"> {
  ending: string;
  /** Its name in Haworth and Rusz's paper, if it has one. */
  name?: string;
}

const exhibits: Exhibit[] = data;

const zugDepth = ({ moving, waiting }: Exhibit): number => moving - waiting;

const longestTransit = ({ transit = [] }: Exhibit): number => Math.max(...transit);

/** By the parameter of the address: the label, and an exhibit's value. */
const filters: Record<string, [string, (exhibit: Exhibit) => string]> = {
  ending: ["Ending", ({ ending }) => ending],
  depth: ["Zug depth", (exhibit) => String(zugDepth(exhibit))],
  transit: ["Longest transit", (exhibit) => String(longestTransit(exhibit))],
};

const naturally = new Intl.Collator("en", { numeric: true }).compare;

/** The paper's positions come first, and then the longest transits. */
const byInterest = (a: Exhibit, b: Exhibit): number =>
  Number(!a.name) - Number(!b.name) ||
  naturally(a.name ?? "", b.name ?? "") ||
  longestTransit(b) - longestTransit(a) ||
  zugDepth(b) - zugDepth(a);

/** The vital zugzwangs of Starchess. */
export default class extends ReportScreen {
  override get variant(): string {
    return "starchess";
  }

  /** The exhibits that pass every filter, or all but one. */
  #passing(except?: string): Exhibit[] {
    const set = Object.entries(filters)
      .map(([name, [, value]]) => ({ name, value, wanted: this.param(name) }))
      .filter(({ name, wanted }) => wanted && name !== except);
    return exhibits.filter((exhibit) => set.every(({ value, wanted }) => value(exhibit).toLowerCase() === wanted));
  }

  /** Offers the values that the other filters leave, each with its count. */
  #filter(name: string, label: string, value: (exhibit: Exhibit) => string): TemplateResult {
    const values = this.#passing(name).map(value);
    const chosen = values.find((one) => one.toLowerCase() === this.param(name)) ?? this.query.get(name)?.trim() ?? "";
    const options = [...new Set([...values, chosen])]
      .filter(Boolean)
      .sort(naturally)
      .map((key): [string, string] => [key, `${key} (${values.filter((one) => one === key).length})`]);
    return menu(label, [["", "All"], ...options], chosen, (key) => this.choose({ [name]: key, sheet: undefined }));
  }

  #card(exhibit: Exhibit): TemplateResult {
    const { ending, name } = exhibit;
    const title = html`<span><b>${ending}</b> <b>${name}</b></span>`;
    return this.zugzwangCard({ ...exhibit, turn: "white" }, title);
  }

  protected override render(): TemplateResult {
    const shown = this.#passing().sort(byInterest);
    return html`<div class="intro">
        <p><a href=${linkTo({ page: "starchess" })}>← Starchess</a></p>
        <h2>Vital zugzwangs</h2>
        <p class="lede">
          In each of these ${grouped(exhibits.length)} positions Black can force White to win the long way round: by coming back to it, or to
          its mirror image, with Black to move. They are all that Starchess has with up to five men. The transit is the
          number of moves that the way back takes, and the zug depth is how much sooner White would mate if he could pass.
        </p>
        <p class="lede">
          Each opens in the explorer with its twin, where Black is to move, counted as drawn. Those named SC come from
          Haworth and Rusz, <cite>Position Criticality in Chess Endgames</cite>.
        </p>
      </div>
      <section>
        <div class="heading">
          <div class="filters">${Object.entries(filters).map(([name, [label, value]]) => this.#filter(name, label, value))}</div>
          <p class="hint" role="status">${counted(shown.length, "position")}</p>
        </div>
        ${this.sheet(shown, (exhibit) => this.#card(exhibit))}
      </section>`;
  }
}
