import { html, type TemplateResult } from "lit";
import { pieceIcon } from "../board/art.ts";
import type { Piece } from "../board/man.ts";
import { type Tone, toneWords } from "../board/marks.ts";

/** One of several moves between the same two cells. */
export interface Option {
  name: string;
  /** The men that tell it from the others. */
  pieces: Piece[];
  /** Left out where values are hidden. */
  tone?: Tone;
  choose(): void;
}

export interface Question {
  title: string;
  options: Option[];
}

/** A dialog over the board. The host shows it once it is in the document. */
export const chooser = ({ title, options }: Question, dismiss: () => void): TemplateResult =>
  html`<div class="veil" @click=${dismiss}>
    <dialog aria-label=${title} @keydown=${(event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      event.preventDefault();
      dismiss();
    }}>
      ${options.map(
        ({
          name,
          pieces,
          tone,
          choose,
        }) => html`<button class=${tone} aria-label=${tone ? `${name}: ${toneWords[tone]}` : name}
          @click=${(event: Event) => {
            event.stopPropagation();
            choose();
          }}><span>${pieces.map(pieceIcon)}</span>${tone && toneWords[tone]}</button>`,
      )}
    </dialog>
  </div>`;
