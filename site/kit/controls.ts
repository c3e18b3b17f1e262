// The controls that several screens have. forms.css styles them.
import { html, nothing, type TemplateResult } from "lit";
import type { Color } from "../board/man.ts";
import type { Catalogue } from "../engine/protocol.ts";
import { grouped } from "./words.ts";

/** A row of tabs, which the arrow keys walk. */
export function tabList<Tab extends string>(
  label: string,
  tabs: readonly Tab[],
  current: Tab,
  open: (tab: Tab) => void,
): TemplateResult {
  const key = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(current);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const button = [...(event.currentTarget as Element).querySelectorAll("button")].at(index);
    button?.focus();
    button?.click();
  };
  return html`<div role="tablist" aria-label=${label} @keydown=${key}>
    ${tabs.map(
      (tab) => html`<button role="tab" aria-selected=${tab === current} tabindex=${tab === current ? 0 : -1}
        @click=${() => open(tab)}>${tab}</button>`,
    )}
  </div>`;
}

/** The games that a board can be of, as the options of a {@link choice}. */
export const games: [string, string][] = [
  ["chess", "Chess"],
  ["starchess", "Starchess"],
];

/** The sides to move, likewise. */
export const turns: [Color, string][] = [
  ["white", "White to move"],
  ["black", "Black to move"],
];

/** A row of buttons, of which one is pressed. */
export function choice<Key extends string>(
  label: string,
  options: [Key, unknown][],
  chosen: string,
  choose: (key: Key) => unknown,
): TemplateResult {
  return html`<div class="row choice" role="group" aria-label=${label}>
    ${options.map(([key, text]) => html`<button aria-pressed=${key === chosen} @click=${() => key !== chosen && choose(key)}>${text}</button>`)}
  </div>`;
}

/** A labelled menu. */
export function menu(
  label: string,
  options: [string, string][],
  chosen: string,
  choose: (key: string) => void,
): TemplateResult {
  return html`<label>${label}
    <select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${options.map(([key, text]) => html`<option value=${key} .selected=${key === chosen}>${text}</option>`)}
    </select>
  </label>`;
}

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

/** A button that asks for a file. */
export function fileButton(label: string, accept: string, take: (file: File) => unknown): TemplateResult {
  const chosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    input.value = "";
    if (file) take(file);
  };
  return html`<label class="action file">${label}<input class="unseen" type="file" accept=${accept} @change=${chosen}></label>`;
}

/** Shows the start of a long list, and more of it on request. */
export class Unfolding {
  readonly #host: { requestUpdate(): void };
  readonly #step: number;
  #shown: number;

  constructor(host: { requestUpdate(): void }, step: number) {
    this.#host = host;
    this.#step = this.#shown = step;
  }

  fold(): void {
    this.#shown = this.#step;
  }

  /** The items of the list, and last one with the button. */
  render<Item>(items: Item[], row: (item: Item) => unknown): TemplateResult {
    const left = items.length - this.#shown;
    const more = (): void => {
      this.#shown += this.#step;
      this.#host.requestUpdate();
    };
    return html`${items.slice(0, this.#shown).map(row)}
      ${left > 0 ? html`<li><button class="quiet" @click=${more}>Show more (${grouped(left)} left)</button></li>` : nothing}`;
  }
}
