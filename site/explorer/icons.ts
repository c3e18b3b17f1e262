import { html, type TemplateResult } from "lit";

const paths = {
  start: "M6 5v14M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M9 6v12M15 6v12",
  forward: "M9 6l7 6-7 6",
  end: "M18 5v14M6 6l7 6-7 6",
  flip: "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5",
  pass: "M4 14a8.2 8.2 0 0 1 15.5-1M20 8v5.5h-5.5M12 17v.1",
  up: "M6 15l6-7 6 7",
  down: "M6 9l6 7 6-7",
  erase: "M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7",
};

export type IconName = keyof typeof paths;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${paths[name]}/></svg>`;

/** A button that shows only an icon. An idle one stays focusable, so that the keyboard never loses its place. */
export const iconButton = (name: IconName, label: string, act: () => unknown, enabled = true): TemplateResult =>
  html`<button aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${() => enabled && act()}>${icon(name)}</button>`;
