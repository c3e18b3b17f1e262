// The ways in which PGN comes in: typed, pasted or in a file.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { fileButton } from "./controls.ts";
import { readText } from "./files.ts";

/** The engine's limit for a text, in bytes. */
const maxText = 16 << 20;
/** The most characters that go into a box. A browser takes seconds to lay out a megabyte. */
const boxful = 50_000;

/** A listener for `paste`, which hands over a text that is too long for the box, and leaves the box as it is. */
export const longPaste =
  (take: (text: string) => unknown) =>
  (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= boxful) return;
    event.preventDefault();
    take(text);
  };

/** A box for PGN, with the buttons that send it or a file. */
export class PGNBox {
  /** What the box holds. Its host must draw it again after a change. */
  text = "";
  readonly #take: (read: () => Promise<string>) => void;

  /** `take` gets a way to read the text, which fails if that is too long. */
  constructor(take: (read: () => Promise<string>) => void) {
    this.#take = take;
  }

  send(source: Blob | string = this.text): void {
    this.#take(() => readText(new Blob([source]).stream(), maxText));
  }

  render(label: string, action: string, rows: number): TemplateResult {
    const typed = (event: Event): void => {
      this.text = (event.target as HTMLTextAreaElement).value;
    };
    return html`<label class="stack">${label}<textarea class="pgn" rows=${rows} spellcheck="false" autocapitalize="off"
        autocomplete="off" .value=${live(this.text)} @input=${typed} @paste=${longPaste((text) => this.send(text))}></textarea></label>
      <div class="actions">
        <button class="action primary" @click=${() => this.send()}>${action}</button>
        ${fileButton("Open a file", ".pgn,.txt", (file) => this.send(file))}
      </div>`;
  }
}
