import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { loadBoard } from "../board/boards.ts";
import type { Color } from "../board/man.ts";
import { menu } from "../kit/controls.ts";
import { Job } from "../kit/job.ts";
import { capital, colors, other } from "../kit/words.ts";
import { linkTo } from "../link.ts";
import { Depths } from "./depths.ts";
import styles from "./ending.css";
import type { Census, EndingInfo, ReportMethods, Wins } from "./protocol.ts";
import { material, ReportScreen } from "./report.ts";
import { shares } from "./shares.ts";
import { winIn } from "./words.ts";
import { Zugzwangs } from "./zugzwangs.ts";

const metrics: [string, string][] = [
  ["dtm", "mate (DTM)"],
  ["dtc", "conversion (DTC)"],
  ["dtz", "zeroing (DTZ)"],
  ["dtz50", "zeroing, 50-move rule (DTZ50)"],
];

const byColor = <Value>(value: (color: Color) => Value): Record<Color, Value> => ({
  white: value("white"),
  black: value("black"),
});

/** A census as it stood when the solve had reached some depth. */
const upTo = (census: Census, depth: number): Census =>
  byColor((winner) =>
    byColor((turn): Wins => ({ ...census[winner][turn], counts: census[winner][turn].counts.slice(0, depth + 1) })),
  );

const nothingYet: Census = byColor(() => byColor(() => ({ legal: 0, counts: [], examples: [] })));

/** One ending: its shares, its histogram, its longest wins and its zugzwangs. */
export class EndingPage extends ReportScreen {
  static override styles: CSSResultGroup = [ReportScreen.styles, styles];

  readonly #about = new Job<ReportMethods["report.ending"]["result"]>(this);
  readonly #census = new Job<Census, ReportMethods["report.census"]["progress"]>(this);
  #depths: Depths | undefined;
  #zugzwangs: Zugzwangs | undefined;

  get #metric(): string {
    return this.param("metric") || "dtm";
  }

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    const about = await this.#about.start(async () => {
      const found = await this.call("report.ending", { ending: this.query.get("ending") ?? "" });
      await loadBoard(found.variant);
      return found;
    });
    if (!about) return;
    document.title = `${about.ending.name} · ${document.title}`;
    this.choose({ ending: about.ending.name, variant: about.variant });
    this.#zugzwangs = new Zugzwangs(this, about.ending);
    this.#begin(about.ending);
  }

  /** Starts afresh in the metric of the address. A costly ending waits to be asked. */
  #begin(ending: EndingInfo): void {
    this.#depths?.stop();
    this.#depths = new Depths(this, ending, this.#metric);
    this.#census.clear();
    if (!ending.cost) void this.#solve(ending);
  }

  async #solve({ name }: EndingInfo): Promise<void> {
    const params = { ending: name, metric: this.#metric };
    const census = await this.#census.start((options) => this.call("report.census", params, options));
    if (!census) return;
    this.#depths?.show(census);
    this.#zugzwangs?.show();
  }

  #head(ending: EndingInfo): TemplateResult {
    const choose = (metric: string): void => {
      this.choose({ metric: metric === "dtm" ? undefined : metric, winner: undefined, depth: undefined });
      this.#begin(ending);
    };
    const metric = this.#metric;
    const own: [string, string][] = metrics.some(([key]) => key === metric) ? [] : [[metric, metric.toUpperCase()]];
    return html`<div class="heading">
      <div class="title">
        ${material(ending)}
        <div><h2>${ending.name}</h2><p class="lede">${capital(ending.words)}</p></div>
      </div>
      ${menu("Depth to", [...metrics, ...own], metric, choose)}
    </div>`;
  }

  #longest(census: Census): unknown {
    const cards = colors.flatMap((winner) =>
      [winner, other(winner)].flatMap((turn) => {
        const { examples } = census[winner][turn];
        const caption = html`<span><b>${winIn(winner, examples.length - 1, this.#metric)}</b> <small>${capital(turn)} to move</small></span>`;
        return examples.slice(-1).map((fen) => this.card(fen, caption));
      }),
    );
    if (cards.length === 0) return nothing;
    return html`<section aria-labelledby="longest"><h3 id="longest">Longest wins</h3><ul class="positions">${cards}</ul></section>`;
  }

  #results(census: Census, whole: boolean): TemplateResult {
    const depths = this.#depths;
    const soFar = depths?.replaying ? upTo(census, depths.reached) : census;
    const rule = /\d/.test(this.#metric) ? "" : "The 50-move rule is ignored. ";
    return html`<section>
        <div class="pair">${colors.map((turn) => shares(soFar, turn, whole && !depths?.replaying))}</div>
        <p class="hint">${rule}Every legal placement of the men counts, mirror images too.</p>
      </section>
      ${depths?.render(census, whole)}`;
  }

  #body(ending: EndingInfo, next: EndingInfo[]): TemplateResult {
    const { result, busy, progress } = this.#census;
    return html`${
      result
        ? nothing
        : html`<section class="card">
            ${ending.cost && !busy ? html`<p>${ending.cost}</p>` : nothing}
            ${this.#census.control(`Solve ${ending.name}`, () => this.#solve(ending), "Solving")}
          </section>`
    }
      ${result || busy ? this.#results(result ?? progress?.census ?? nothingYet, !!result) : nothing}
      ${result ? [this.#longest(result), this.#zugzwangs?.render()] : nothing}
      ${
        next.length > 0
          ? html`<section><h3>What it turns into</h3><ul class="tiles">${next.map((one) => this.tile(one))}</ul></section>`
          : nothing
      }`;
  }

  protected override render(): TemplateResult {
    const about = this.#about.result;
    const all = about?.variant.startsWith("starchess") ? "Starchess endings" : "All endings";
    return html`<div class="intro">
        <p><a href=${linkTo({ page: "endings", variant: about?.variant })}>← ${all}</a></p>
        ${about ? this.#head(about.ending) : html`<h2>${this.#about.failure ? "No such ending" : "Loading"}</h2>`}
        ${this.#about.alert()}
        <p class="unseen" role="status">${this.#census.result ? "Solved" : this.#census.busy ? "Solving" : ""}</p>
      </div>
      ${about ? this.#body(about.ending, about.next) : nothing}`;
  }
}
