import { html, nothing, type TemplateResult } from "lit";
import type { Scene } from "../board/diagram.ts";
import type { Ink } from "../board/marks.ts";

const inks: Record<string, Ink> = { g: "green", r: "red", b: "blue", y: "yellow" };
const squareMark = /^([grby]?)([a-h][1-8])-?([a-h][1-8])?$/;
const hexagonMark = /^([grby]?)([1-9]|[12]\d|3[0-7])(?:-([1-9]|[12]\d|3[0-7]))?$/;

/** A board that takes no moves, with the arrows and circles of a text such as "Ge2e4,Rd5". */
export function picture(scene: Scene, marks: string | false | undefined): TemplateResult {
  const pattern = /^starchess/.test(scene.variant ?? "") ? hexagonMark : squareMark;
  const [arrows, circles]: [Scene["arrows"] & {}, Scene["circles"] & {}] = [[], []];
  let unread: string | undefined;
  for (const mark of (marks || "").match(/[^\s,]+/g) ?? []) {
    const [, ink = "", from, to] = pattern.exec(mark.toLowerCase()) ?? [];
    const color = inks[ink] ?? "green";
    if (!from) unread ??= mark;
    else if (to && to !== from) arrows.push({ from, to, color });
    else circles.push({ cell: from, color });
  }
  return html`<maximin-diagram .scene=${{ ...scene, arrows, circles }}></maximin-diagram>
    ${unread ? html`<p class="warning" role="alert">The mark "${unread}" is no arrow or circle of this board.</p>` : nothing}`;
}
