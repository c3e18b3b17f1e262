import { html, nothing } from "lit";
import type { Latest } from "./panel.ts";

/** The solver's progress on a question with a way to stop it, or why the question failed. */
export function waiting(question: Latest<unknown>, title: string): unknown {
  const { busy, progress, failure } = question;
  if (failure) {
    return html`<div class="row waiting"><span role="alert">${failure}</span><button @click=${() => question.retry()}>Try again</button></div>`;
  }
  if (!busy || !progress) return nothing;
  return html`<div class="row waiting"><span>${title}<br>${progress.split("\n").at(-1)}</span><button @click=${() => question.cancel()}>Stop</button></div>`;
}
