import { html, nothing, type TemplateResult } from "lit";
import type { Distance } from "../engine/protocol.ts";
import type { Explorer } from "./explorer.ts";
import type { Shown } from "./valuer.ts";

export const colorNames = { white: "White", black: "Black" };

/** A distance with its unit. */
export const distance = ({ value, text }: Distance): TemplateResult =>
  html`${value === undefined ? nothing : html`<b>${value}</b> `}${text}`;

/** The verdict, and the clause that follows it. */
function words(explorer: Explorer): [string, string?] {
  if (!explorer.shown) return explorer.notice ? ["No verdict", explorer.notice] : ["Loading…"];
  const { view, answer, state, failure = "" } = explorer.shown;
  if (view.faults.length > 0) return ["Illegal position", view.faults.map((fault) => fault.text).join(" ")];
  if (answer?.verdict) return [answer.verdict, answer.clause];
  if (state === "failed") return ["No verdict", failure];
  return [state === "stopped" ? "Stopped" : explorer.progress ? "Solving…" : "Looking up…"];
}

function facts({ view, answer }: Shown): TemplateResult {
  return html`<p class="facts">
    <span><i class="turn ${view.turn}"></i>${colorNames[view.turn]} to move</span>
    ${view.ending ? html`<span>${view.ending}</span>` : nothing}
    ${view.clock > 0 ? html`<span>Clock ${view.clock} ${view.clock === 1 ? "ply" : "plies"}</span>` : nothing}
    ${answer?.metrics.map(({ name, label, meaning }, i) => {
      const value = answer.distances[i];
      return value && name !== "dtm" ? html`<span title=${meaning}>${label} ${distance(value)}</span>` : nothing;
    })}
  </p>`;
}

/** The progress of solving with its cancel button, or the way to go on after a stop. */
export function work(explorer: Explorer): unknown {
  const { shown, job, progress } = explorer;
  if (job?.title || shown?.state === "solving") {
    return html`<div class="work">
      <progress aria-label="Solving" value=${progress?.share ?? nothing}></progress>
      <span>${[job?.title, progress?.text].filter(Boolean).join("\n") || "Reading the tables"}</span>
      <button @click=${() => explorer.stop()}>Cancel</button>
    </div>`;
  }
  if (!shown || shown.state === "solved") return nothing;
  const failed = shown.state === "failed";
  return html`<div class="work">
    <span>${failed ? (shown.answer?.verdict ? shown.failure : "") : "Solving was cancelled."}</span>
    <button @click=${() => explorer.resume()}>${failed ? "Try again" : "Resume"}</button>
  </div>`;
}

/** The verdict in words, with the facts behind it. */
export function verdict(explorer: Explorer): TemplateResult {
  const { shown } = explorer;
  const [headline, clause] = words(explorer);
  const joint = clause && (/^[a-z]/.test(clause) ? ", " : ". ");
  const { warning, trouble, change } = shown?.answer ?? {};
  return html`<div class="verdict ${shown?.answer?.tone}">
    <p role="status"><strong>${headline}</strong>${clause ? html`<span class="unseen">${joint}</span><span class="clause">${clause}</span>` : nothing}</p>
    ${shown ? facts(shown) : nothing}
    ${shown ? html`<div class="footnote"><p class="origin">${shown.answer?.origin}</p><slot name="links"></slot></div>` : nothing}
    ${change ? html`<p class="warning change">${change}</p>` : nothing}
    ${warning ? html`<p class="warning">${warning}</p>` : nothing}
    ${trouble ? html`<p class="warning trouble">${trouble}</p>` : nothing}
  </div>`;
}
