import { html, nothing, type TemplateResult } from "lit";
import { choice, menu } from "../kit/controls.ts";
import { Job } from "../kit/job.ts";
import { counted, grouped } from "../kit/words.ts";
import type { EndingInfo, ZugzwangGroup } from "./protocol.ts";
import type { ReportScreen } from "./report.ts";

const kinds = {
  mutual: ["Mutual", "Whoever is to move would get a better result if he could pass."],
  b1: [
    "B1-M",
    "The winner would mate sooner if he could pass. The zug depth is the number of moves that he would save.",
  ],
  vital: [
    "Vital",
    "A B1-M zugzwang is vital if the defender can force the winner to come back to it with the other side to move. The transit is " +
      "the number of moves that this takes. Each opens with that twin counted as drawn, so the win is gone.",
  ],
} as const;

type Kind = keyof typeof kinds;

const types: Record<string, string> = {
  A1: "A1: the move costs a win",
  A2: "A2: the move costs a draw",
  A3: "A3: whoever moves loses",
};

const keyOf = ({ type, depth }: ZugzwangGroup): string => (type === "B1-M" ? String(depth) : type.toLowerCase());

const total = (groups: ZugzwangGroup[]): number => groups.reduce((sum, { count }) => sum + count, 0);

/** An ending's zugzwangs, of the kind and in the group that the address names. */
export class Zugzwangs {
  readonly #screen: ReportScreen;
  readonly #ending: EndingInfo;
  readonly #plain: Job<ZugzwangGroup[]>;
  readonly #vital: Job<ZugzwangGroup[]>;

  constructor(screen: ReportScreen, ending: EndingInfo) {
    this.#screen = screen;
    this.#ending = ending;
    this.#plain = new Job(screen);
    this.#vital = new Job(screen);
  }

  /** The kind that the address names, or else the first that the ending has. */
  get #kind(): Kind {
    const named = this.#screen.param("zugzwangs");
    if (Object.hasOwn(kinds, named)) return named as Kind;
    return this.#groups("mutual")?.length === 0 && this.#groups("b1")?.length ? "b1" : "mutual";
  }

  #job(kind: Kind): Job<ZugzwangGroup[]> {
    return kind === "vital" ? this.#vital : this.#plain;
  }

  #groups(kind: Kind): ZugzwangGroup[] | undefined {
    return this.#job(kind).result?.filter(({ type }) => (type === "B1-M") === (kind !== "mutual"));
  }

  #find(): void {
    const params = { ending: this.#ending.name, vital: this.#kind === "vital" };
    void this.#job(this.#kind).start((options) => this.#screen.call("report.zugzwangs", params, options));
  }

  /** Looks for the kind on show, unless the ending is so costly that the user must ask. */
  show(): void {
    const { result, busy } = this.#job(this.#kind);
    if (!result && !busy && !this.#ending.cost) this.#find();
  }

  #list(kind: Kind, groups: ZugzwangGroup[]): TemplateResult {
    const screen = this.#screen;
    if (groups.length === 0) return html`<p>${this.#ending.name} has none.</p>`;
    const group = groups.find((one) => keyOf(one) === screen.param("group"));
    const shown = group ? [group] : groups;
    const listed = shown.flatMap((one) => one.listed);
    const options = groups.map((one): [string, string] => [
      keyOf(one),
      `${types[one.type] ?? one.depth} (${grouped(one.count)})`,
    ]);
    const choose = (key: string): void => screen.choose({ group: key, sheet: undefined });
    const order = kind === "mutual" ? "" : ", the deepest first";
    return html`<div class="heading">
        ${menu(kind === "mutual" ? "Type" : "Zug depth", [["", "All"], ...options], group ? keyOf(group) : "", choose)}
        <p class="hint" role="status">
          ${listed.length < total(shown) ? `${grouped(listed.length)} of ` : ""}${counted(total(shown), "position")}${group ? "" : order}.
          Mirror images count once.
        </p>
      </div>
      ${screen.sheet(listed, (zugzwang) => screen.zugzwangCard(zugzwang))}`;
  }

  render(): TemplateResult {
    const kind = this.#kind;
    const groups = this.#groups(kind);
    const tabs = (Object.keys(kinds) as Kind[]).map((key): [Kind, unknown] => {
      const known = this.#groups(key);
      return [key, html`${kinds[key][0]} ${known ? html`<small>${grouped(total(known))}</small>` : nothing}`];
    });
    const choose = (zugzwangs: Kind): void => {
      this.#screen.choose({ zugzwangs, group: undefined, sheet: undefined });
      this.show();
    };
    return html`<section aria-labelledby="zugzwangs">
      <div class="heading"><h3 id="zugzwangs">Zugzwangs</h3>${choice("Kind", tabs, kind, choose)}</div>
      <p class="lede">${kinds[kind][1]}</p>
      ${
        groups
          ? this.#list(kind, groups)
          : html`${this.#ending.cost ? html`<p class="hint">This takes at least as long as the solve.</p>` : nothing}
              ${this.#job(kind).control("Find them", () => this.#find(), "Looking for zugzwangs")}`
      }
    </section>`;
  }
}
