import { html, nothing, type TemplateResult } from "lit";
import { pieceIcon } from "../board/art.ts";
import { loadBoard } from "../board/boards.ts";
import type { Edit, Fairy, View } from "../engine/protocol.ts";
import type { ExplorerBoard } from "../explorer/element.ts";
import type { Explorer } from "../explorer/explorer.ts";
import { edit } from "./edit.ts";

/** Adds fairy men to the spare pieces, and takes them away. */
export class FairyChoice {
  readonly #host: ExplorerBoard;
  readonly #explorer: Explorer;
  #named: Fairy[] = [];
  #problem = "";

  constructor(host: ExplorerBoard, explorer: Explorer) {
    this.#host = host;
    this.#explorer = explorer;
  }

  async #open(): Promise<void> {
    try {
      const named = await this.#explorer.ask("fairies", {});
      await loadBoard(`chess-${named[0]?.role}`);
      this.#named = named;
    } catch (error) {
      this.#problem = (error as Error).message;
    }
    this.#host.requestUpdate();
  }

  #edit(change: Edit): Promise<boolean> {
    this.#problem = "";
    return edit(this.#explorer, change, (reason) => {
      this.#problem = reason;
    });
  }

  /** A definition that is refused stays in the box, to be mended. */
  async #add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const addFairy = form.querySelector("input")?.value.trim();
    if (addFairy && (await this.#edit({ addFairy }))) form.reset();
  }

  render({ fairies }: View): TemplateResult {
    const has = (role: string): boolean => fairies.some((fairy) => fairy.role === role);
    const offered = [
      ...this.#named,
      ...fairies.filter(({ role }) => !this.#named.some((named) => named.role === role)),
    ];
    return html`<details @toggle=${() => this.#open()}>
      <summary>Fairy men</summary>
      <div class="section">
        <div class="fairies">
          ${offered.map(
            ({
              role,
              letter,
              betza,
            }) => html`<button aria-pressed=${has(role)} title="Moves as ${betza}, written ${letter}"
              @click=${() => this.#edit(has(role) ? { dropFairy: role } : { addFairy: role })}>
              ${pieceIcon({ color: "white", role })}<span>${role} <small>${letter}</small></span></button>`,
          )}
        </div>
        <form class="row" @submit=${(event: SubmitEvent) => this.#add(event)}>
          <input aria-label="A man's name or Betza notation" placeholder="Betza notation: WD, BNN…" spellcheck="false"
            autocapitalize="characters" autocomplete="off">
          <button>Add</button>
        </form>
        ${this.#problem ? html`<p class="warning problem" role="alert">${this.#problem}</p>` : nothing}
      </div>
    </details>`;
  }
}
