import { html, type TemplateResult } from "lit";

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
