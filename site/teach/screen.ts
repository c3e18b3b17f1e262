// ?page=learn: finds the page that the rest of the address names.
import { type CSSResultGroup, html, type TemplateResult } from "lit";
import { Screen } from "../kit/screen.ts";
import { define } from "../stage/stage.ts";
import { CoursePage } from "./course-page.ts";
import { DrillsPage } from "./drills-page.ts";
import { EditorPage } from "./editor-page.ts";
import { LessonPage } from "./lesson-page.ts";
import { MissedPage } from "./missed-page.ts";
import { learn, navigate, type Page } from "./page.ts";
import { PracticePage } from "./practice-page.ts";
import { ReviewPage } from "./review-page.ts";
import styles from "./screen.css";
import { SheetPage } from "./sheet-page.ts";
import { ShelfPage } from "./shelf-page.ts";

/** By the parameter that asks for it, the first that does: a page, and the section that it belongs to. */
const pages: [string, typeof Page, string][] = [
  ["sheet", SheetPage, ""],
  ["lesson", LessonPage, ""],
  ["url", LessonPage, "teach"],
  ["missed", MissedPage, ""],
  ["practice", PracticePage, "practice"],
  ["drills", DrillsPage, "drills"],
  ["review", ReviewPage, "review"],
  ["edit", EditorPage, "teach"],
  ["teach", ShelfPage, "teach"],
];

const sections = { "": "Course", practice: "Practise", drills: "Drills", review: "Review", teach: "Teach" };

for (const [name, page] of [...pages.filter(([name]) => name !== "url"), ["course", CoursePage] as const]) {
  define(`maximin-${name}-page`, page);
}

export default class extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];

  #page: Page | undefined;
  #section = "";

  constructor() {
    super();
    this.#route();
    addEventListener("popstate", () => {
      this.#route();
      void this.updateComplete.then(() => this.#page?.focus({ preventScroll: true }));
    });
    addEventListener("keydown", (event) => {
      if (!event.defaultPrevented) this.#page?.stage?.handleKey(event);
    });
    this.addEventListener("click", (event) => {
      const link = event.composedPath().find((element) => element instanceof HTMLAnchorElement);
      const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
      if (!plain || !link || new URL(link.href).searchParams.get("page") !== "learn") return;
      event.preventDefault();
      navigate(link.href);
    });
  }

  #route(): void {
    const asked = (name: string): boolean => this.query.has(name) || location.hash.startsWith(`#${name}=`);
    const [, page = CoursePage, section = ""] = pages.find(([name]) => asked(name)) ?? [];
    this.#page = new page();
    this.#page.tabIndex = -1;
    this.#section = section;
    document.title = "Learn · maximin";
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    // A lesson has its own way back, and needs the height for its board.
    if (this.#page instanceof LessonPage) return html`${this.#page}`;
    return html`<nav aria-label="Learn">${Object.entries(sections).map(
      ([name, label]) =>
        html`<a href=${name ? `${learn()}&${name}` : learn()} aria-current=${name === this.#section}>${label}</a>`,
    )}</nav>${this.#page}`;
  }
}
