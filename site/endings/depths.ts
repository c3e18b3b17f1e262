import { html, nothing, type TemplateResult } from "lit";
import type { Color } from "../board/man.ts";
import { choice, turns } from "../kit/controls.ts";
import { Job } from "../kit/job.ts";
import { capital, colors, counted } from "../kit/words.ts";
import { beside, histogram } from "./histogram.ts";
import type { Bar, Census, EndingInfo } from "./protocol.ts";
import type { ReportScreen } from "./report.ts";
import { winIn } from "./words.ts";

/** A replay takes about this many ms, but no more than `slowest` for each depth. */
const replayTime = 8000;
const slowest = 400;

/** An ending's histogram, the examples of the bar that the address names, and the replay of the solve. */
export class Depths {
  readonly #screen: ReportScreen;
  readonly #ending: EndingInfo;
  readonly #metric: string;
  readonly #examples: Job<string[]>;
  #seed = 0;
  #timer: ReturnType<typeof setInterval> | undefined;
  /** The depth that a replay has reached. */
  reached = Number.POSITIVE_INFINITY;

  constructor(screen: ReportScreen, ending: EndingInfo, metric: string) {
    this.#screen = screen;
    this.#ending = ending;
    this.#metric = metric;
    this.#examples = new Job(screen);
  }

  get #turn(): Color {
    return this.#screen.param("turn") === "black" ? "black" : "white";
  }

  get replaying(): boolean {
    return this.#timer !== undefined;
  }

  /** The bar that the address names, or else the tallest. In a replay it is the deepest so far. */
  #chosen(census: Census): Bar | undefined {
    const turn = this.#turn;
    const bars = colors.flatMap((winner) =>
      census[winner][turn].counts.flatMap((n, depth) => (n && depth <= this.reached ? { winner, turn, depth, n } : [])),
    );
    const named = ({ winner, depth }: Bar): boolean =>
      winner === this.#screen.param("winner") && String(depth) === this.#screen.param("depth");
    if (this.replaying) return bars.sort((a, b) => b.depth - a.depth || b.n - a.n)[0];
    return bars.find(named) ?? bars.sort((a, b) => b.n - a.n)[0];
  }

  /** Shows the examples of the chosen bar. A costly ending with pawns, whose tables may have been dropped, draws them on request. */
  show(census: Census, asked = false): void {
    this.stop();
    const bar = this.#chosen(census);
    if (!bar || (this.#ending.cost && this.#ending.pawns > 0 && !asked)) {
      this.#examples.result = undefined;
      return;
    }
    const params = { ...bar, ending: this.#ending.name, metric: this.#metric, seed: asked ? ++this.#seed : 0 };
    void this.#examples.start((options) => this.#screen.call("report.examples", params, options));
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.reached = Number.POSITIVE_INFINITY;
    this.#examples.stop();
  }

  #replay(census: Census): void {
    this.stop();
    const depths = Math.max(...colors.flatMap((winner) => colors.map((turn) => census[winner][turn].counts.length)));
    const advance = (): void => {
      if (++this.reached === depths) this.show(census);
      this.#screen.requestUpdate();
    };
    this.reached = 0;
    this.#timer = setInterval(advance, Math.min(slowest, replayTime / depths));
  }

  #panel(census: Census, bar: Bar, choose: (bar: Bar) => void): TemplateResult {
    const { counts, examples } = census[bar.winner][bar.turn];
    const drawn = this.replaying || this.#examples.failure ? undefined : this.#examples.result;
    const fens = drawn ?? examples.slice(bar.depth, bar.depth + 1);
    const step = (direction: number, label: string, sign: string): TemplateResult => {
      const next = beside(census, bar, direction);
      return html`<button aria-label=${label} aria-disabled=${!next} @click=${() => next && choose(next)}>${sign}</button>`;
    };
    return html`<div class="examples" role="group" aria-label="Examples" aria-busy=${this.#examples.busy}>
      <div class="row stepper">
        ${step(-1, "Shallower", "‹")}
        <p aria-live=${this.replaying ? "off" : "polite"}>
          <b>${winIn(bar.winner, bar.depth, this.#metric)}</b>
          <span class="hint">${counted(counts[bar.depth] ?? 0, "position")}</span>
        </p>
        ${step(1, "Deeper", "›")}
      </div>
      <ul class="positions">${fens.map((fen) => this.#screen.card(fen, nothing))}</ul>
      ${this.#examples.control("Other examples", () => this.show(census, true), "Drawing examples")}
    </div>`;
  }

  /** `whole` says that the solve has ended. */
  render(census: Census, whole: boolean): TemplateResult {
    const screen = this.#screen;
    const turn = this.#turn;
    const chosen = whole ? this.#chosen(census) : undefined;
    const logarithmic = screen.param("scale") === "log";
    const choose = ({ winner, depth }: Bar): void => {
      screen.choose({ winner, depth: String(depth) });
      this.show(census);
    };
    const turnTo = (color: Color): void => {
      screen.choose({ turn: color === "white" ? undefined : color });
      if (whole) this.show(census);
    };
    const won = colors.some((winner) => census[winner][turn].counts.length > 0);
    const chart = { census, turn, metric: this.#metric, logarithmic, reached: this.reached, chosen };
    return html`<section>
      <div class="heading"><h3>Wins by depth</h3>${choice("Side to move", turns, turn, turnTo)}</div>
      ${
        whole && !won
          ? html`<p class="lede">With ${capital(turn)} to move, every position is drawn.</p>`
          : html`<div class="card depths">
              <div class="chart">
                <p class="legend">
                  ${colors.map((color) => html`<span class=${color}>${capital(color)} wins</span>`)}
                  <span class="hint">Depth is in the winner's moves. Pick a bar for examples.</span>
                </p>
                ${histogram({ ...chart, choose: whole ? choose : undefined })}
                <div class="row heading">
                  <button ?disabled=${!whole} @click=${() => (this.replaying ? this.show(census) : this.#replay(census))}>
                    ${this.replaying ? "Stop the replay" : "Replay the solve"}
                  </button>
                  <label>
                    <input type="checkbox" .checked=${logarithmic} @change=${() => screen.choose({ scale: logarithmic ? undefined : "log" })}>
                    Logarithmic scale
                  </label>
                </div>
              </div>
              ${chosen ? this.#panel(census, chosen, choose) : nothing}
            </div>`
      }
    </section>`;
  }
}
