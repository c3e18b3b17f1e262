import { html, type TemplateResult } from "lit";
import type { Catalogue } from "../engine/protocol.ts";
import type { Explorer } from "../explorer/explorer.ts";

const classics = {
  "Saavedra's study": "8/8/1KP5/3r4/8/8/8/k7 w - - 0 1",
  "Réti's study": "7K/8/k1P5/7p/8/8/8/8 w - - 0 1",
  "Bishop and knight mate": "7k/8/5K2/4N3/8/3B4/8/8 w - - 0 1",
  "Queen against rook": "1k6/1r6/2K5/Q7/8/8/8/8 w - - 0 1",
  "Rook and bishop against rook": "3k4/4r3/3K4/3B4/8/8/8/5R2 w - - 0 1",
  "Lucena position": "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1",
};

/** A menu of endings. */
export function endingSelect(
  endings: Catalogue["endings"],
  chosen: string,
  choose: (ending: string) => void,
): TemplateResult {
  const groupOf = ({ men, pawns }: Catalogue["endings"][number]): string => `${men} men${pawns ? ", with pawns" : ""}`;
  return html`<label class="stack">Ending
    <select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${[...new Set(endings.map(groupOf))].map(
        (group) => html`<optgroup label=${group}>
          ${endings
            .filter((ending) => groupOf(ending) === group)
            .map(
              ({ name, words }) => html`<option value=${name} .selected=${name === chosen}>${name}: ${words}</option>`,
            )}
        </optgroup>`,
      )}
    </select>
  </label>`;
}

/** Picks an ending and opens a position of it. */
export class Endings {
  readonly #explorer: Explorer;
  readonly #done: () => void;
  #chosen: string | undefined;

  /** `done` is called once a position is on its way to the board. */
  constructor(explorer: Explorer, done: () => void) {
    this.#explorer = explorer;
    this.#done = done;
  }

  render({ endings }: Catalogue): TemplateResult {
    const explorer = this.#explorer;
    const onBoard = explorer.shown?.view.table;
    const chosen = this.#chosen ?? endings.find(({ name }) => name === onBoard)?.name ?? "KRBvKR";
    const choose = (ending: string): void => {
      this.#chosen = ending;
    };
    const open = (opening: Promise<boolean>): unknown => opening.then((opened) => opened && this.#done());
    const pick = (longest: boolean) => (): unknown => open(explorer.pick(this.#chosen ?? chosen, longest));
    return html`<div class="form">
      ${endingSelect(endings, chosen, choose)}
      <div class="row">
        <button class="primary" @click=${pick(true)}>Longest win</button>
        <button @click=${pick(false)}>Random position</button>
      </div>
      <p class="hint">The longest win needs the whole ending solved, which takes longest with five men and pawns.</p>
      <div class="row" role="group" aria-labelledby="classics">
        <p class="caption" id="classics">Classic positions</p>
        ${Object.entries(classics).map(([name, fen]) => html`<button @click=${() => open(explorer.load(fen))}>${name}</button>`)}
      </div>
    </div>`;
  }
}
