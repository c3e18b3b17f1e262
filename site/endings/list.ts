import { html, nothing, type TemplateResult } from "lit";
import { loadBoard } from "../board/boards.ts";
import { choice, games } from "../kit/controls.ts";
import { Job } from "../kit/job.ts";
import { counted } from "../kit/words.ts";
import { linkTo } from "../link.ts";
import type { EndingInfo, ReportMethods } from "./protocol.ts";
import { ReportScreen } from "./report.ts";

const groupOf = ({ pieces, pawns }: EndingInfo): string =>
  `${pieces.length} men${pieces.length < 5 ? "" : `, ${pawns > 0 ? counted(pawns, "pawn") : "no pawns"}`}`;

/** Whether a search is a part of an ending's name, with either side first, or all its words are in the description. */
function matches({ name, words }: EndingInfo, search: string): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/vs?|[\s+./_–-]/g, "");
  const names = [name, name.split("v").reverse().join("")];
  // A number and "against" go with the word that follows them.
  const typed =
    search
      .replace(/\s+/g, " ")
      .replace(/ (vs?\.?|versus) /, " against ")
      .match(/(against )?(\d )?\S+/g) ?? [];
  return (
    names.some((one) => letters(one).includes(letters(search))) ||
    typed.every((word) => word.length > 2 && words.includes(word.replace(/s$/, "")))
  );
}

/** The index of a board's endings. */
export class EndingList extends ReportScreen {
  readonly #list = new Job<ReportMethods["report.endings"]["result"]>(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.#load();
  }

  #load(): void {
    this.#list.result = undefined;
    void this.#list.start(async () => {
      const list = await this.call("report.endings", {});
      await loadBoard(list.variant);
      return list;
    });
  }

  #switchTo(variant: string): void {
    this.choose({ variant });
    this.#load();
  }

  #fairies(): TemplateResult {
    const add = (event: SubmitEvent): void => {
      event.preventDefault();
      const names = String(new FormData(event.target as HTMLFormElement).get("men")).match(/[^\s,;]+/g) ?? [];
      this.#switchTo(["chess", ...names].join("-"));
    };
    return html`<form class="row" @submit=${add}>
      <input name="men" aria-label="Fairy men, by name or in Betza notation" placeholder="Fairy men: commoner, WD"
        autocapitalize="off" spellcheck="false" .value=${this.variant.split("-").slice(1).join(", ")}>
      <button>Add</button>
    </form>`;
  }

  #group(title: string, endings: EndingInfo[]): TemplateResult {
    return html`<section>
      <div class="intro">
        <h3>${title}</h3>
        ${endings[0]?.cost ? html`<p class="hint">${endings[0].cost}</p>` : nothing}
      </div>
      <ul class="tiles">${endings.map((ending) => this.tile(ending))}</ul>
    </section>`;
  }

  protected override render(): TemplateResult {
    const search = this.param("search");
    const all = this.#list.result?.endings;
    const found = all?.filter((ending) => matches(ending, search)) ?? [];
    const base = this.variant.toLowerCase().split("-")[0] ?? "";
    return html`<div class="intro">
        <h2>Endings</h2>
        <p class="lede">
          Who wins an ending, how often and how slowly, and where its zugzwangs lie. Each is solved on your own device
          while you watch.
          ${base === "starchess" ? html`New to the star? <a href=${linkTo({ page: "starchess" })}>Learn its rules</a>.` : nothing}
        </p>
      </div>
      <section>
        <div class="filters">
          ${choice("Board", games, base, (variant) => this.#switchTo(variant))}
          <div class="row">
            <input type="search" aria-label="Search" placeholder="Search: KRPvKR, or rook pawn" autocapitalize="off"
              spellcheck="false" .value=${this.query.get("search") ?? ""}
              @input=${(event: Event) => this.choose({ search: (event.target as HTMLInputElement).value })}>
          </div>
          ${base === "chess" ? this.#fairies() : nothing}
        </div>
        ${this.#list.alert()}
        <p class="hint" role="status">${all ? counted(found.length, "ending") : this.#list.busy ? "Loading" : ""}</p>
      </section>
      ${[...new Set(found.map(groupOf))].map((title) =>
        this.#group(
          title,
          found.filter((ending) => groupOf(ending) === title),
        ),
      )}`;
  }
}
