import { type CSSResultGroup, html, LitElement, nothing, type TemplateResult } from "lit";
import theme from "../explorer/theme.css";
import forms from "../kit/forms.css";
import styles from "./dialog.css";
import type { Subject } from "./offer.ts";
import { frameSnippet, scriptSnippet, whyUnreachable } from "./snippets.ts";

const kinds = [
  { label: "Script", write: scriptSnippet, hint: "Paste it into a page's HTML. One script tag serves all its boards." },
  { label: "Iframe", write: frameSnippet, hint: "For sites that strip scripts. Change its size as you like." },
] as const;

/** Shows the snippets for some subjects, and removes itself once it is closed. */
export class EmbedDialog extends LitElement {
  static override styles: CSSResultGroup = [theme, forms, styles];

  readonly #subjects: Subject[];
  readonly #chosen = { subject: 0, kind: 0 };
  #snippet = "";
  #reply = "";

  constructor(subjects: Subject[]) {
    super();
    this.#subjects = subjects;
    // The page's board takes the keys that go nowhere else.
    this.addEventListener("keydown", (event) => event.stopPropagation());
  }

  /** The snippet is written before each drawing, so that it is always that of the choice on show. */
  protected override async scheduleUpdate(): Promise<void> {
    for (let written: string | undefined; written !== JSON.stringify(this.#chosen); ) {
      written = JSON.stringify(this.#chosen);
      const { subject, kind } = this.#chosen;
      this.#snippet = (await kinds[kind]?.write(location.href, this.#subjects[subject]?.attributes ?? {})) ?? "";
    }
    super.scheduleUpdate();
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#snippet);
      this.#reply = "The code is copied.";
    } catch {
      this.renderRoot.querySelector("textarea")?.select();
      this.#reply = "The browser refused the clipboard. Copy the code from the box.";
    }
    this.requestUpdate();
  }

  #choice(title: string, name: "subject" | "kind", options: readonly { label: string }[]): TemplateResult {
    const choose = (index: number): void => {
      this.#chosen[name] = index;
      this.#reply = "";
      this.requestUpdate();
    };
    return html`<div class="row choice" role="group" aria-label=${title}><span class="caption" aria-hidden="true">${title}</span>${options.map(
      ({ label }, i) =>
        html`<button aria-pressed=${i === this.#chosen[name]} @click=${() => choose(i)}>${label}</button>`,
    )}</div>`;
  }

  protected override render(): TemplateResult {
    const subjects = this.#subjects;
    const trouble = whyUnreachable(location.href);
    return html`<dialog aria-labelledby="title" @close=${() => this.remove()}><div class="form">
      <h2 id="title">Embed ${subjects[1] ? "in a page" : subjects[0]?.label.toLowerCase()}</h2>
      ${subjects[1] ? this.#choice("What", "subject", subjects) : nothing}
      ${this.#choice("How", "kind", kinds)}
      <p class="hint">${kinds[this.#chosen.kind]?.hint}</p>
      <textarea readonly rows="6" aria-label="Code to paste" .value=${this.#snippet}></textarea>
      ${trouble ? html`<p class="warning">${trouble}</p>` : nothing}
      <div class="row">
        <button class="primary" @click=${() => this.#copy()}>Copy code</button>
        <button @click=${() => this.renderRoot.querySelector("dialog")?.close()}>Close</button>
        <p class="hint" aria-live="polite">${this.#reply}</p>
      </div>
    </div></dialog>`;
  }
}

customElements.define("maximin-embed", EmbedDialog);
