import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../engine/engine.ts";
import { linkTo, type Query } from "../link.ts";
import { Kept } from "../page/kept.ts";
import { saveFile } from "../page/save.ts";
import { Screen } from "../page/screen.ts";
import type { Problem } from "./lesson.ts";
import styles from "./page.css";
import type { ExerciseEnd } from "./practice.ts";
import { checked, noProgress, type Progress, progressVersion, record } from "./progress.ts";
import { maxLink, pack } from "./share.ts";
import stage from "./stage.css";
import { Stage } from "./stage.ts";
import { diagramFile } from "./svg.ts";
import { type Caller, messageOf, Work } from "./work.ts";

/** The address of a page of this screen. */
export const learn = (query: Query = {}): string => linkTo({ page: "learn", ...query });

/** The address that holds a whole lesson. */
export const lessonLink = async (pgn: string): Promise<string> => `${learn()}#lesson=${await pack(pgn)}`;

/** Turns to another page of this screen without a reload, so that the solver keeps its tables. */
export function navigate(address: string): void {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

export const fileName = (title: string, extension: string): string =>
  `${
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 80) || "lesson"
  }.${extension}`;

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

const kept = new Kept<Progress>("progress", progressVersion, checked);

/** One page of the teaching screen. It lasts as long as its address. */
export class Page extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, stage, styles];

  protected readonly caller: Caller = {
    call: (async (...call: Parameters<Engine["call"]>) => (await this.engine()).call(...call)) as Engine["call"],
  };
  protected readonly work: Work = new Work(this, () => this.caller);
  #notice = "";

  /** The component with the board, which takes the keys that go nowhere else. */
  get stage(): Stage | undefined {
    return [...this.renderRoot.querySelectorAll("*")].find((element) => element instanceof Stage);
  }

  protected say(notice: string): void {
    this.#notice = notice;
    this.requestUpdate();
  }

  protected notice(): TemplateResult {
    return html`<div role="alert">${this.#notice ? html`<p class="warning">${this.#notice}</p>` : nothing}</div>`;
  }

  /** Does something for the user, and says what it gives or why it failed. */
  protected async attempt(act: () => Promise<string | undefined> | string | undefined): Promise<void> {
    try {
      this.say((await act()) ?? "");
    } catch (error) {
      this.say(messageOf(error));
    }
  }

  protected get progress(): Progress {
    try {
      return kept.read() ?? noProgress;
    } catch (error) {
      this.#notice ||= `Your progress cannot be read on this device. ${messageOf(error)}`;
      return noProgress;
    }
  }

  /** Changes the student's progress, and reports whether the device has kept it. */
  protected keep(change: (progress: Progress) => Progress): boolean {
    try {
      kept.update((progress) => change(progress ?? noProgress));
      this.requestUpdate();
      return true;
    } catch (error) {
      this.say(`Your progress cannot be saved on this device. ${messageOf(error)}`);
      return false;
    }
  }

  protected note(problem: Problem, { solved, mistakes, hints }: ExerciseEnd): void {
    this.keep((progress) => record(progress, problem, solved, mistakes + hints === 0, Date.now()));
  }

  protected async copyLink(link: string): Promise<string> {
    if (link.length > maxLink) throw new Error("This lesson is too long for a link. Save its PGN, and send the file.");
    if (!navigator.clipboard) return `Copy this link: ${link}`;
    await navigator.clipboard.writeText(link);
    return "The link is copied.";
  }

  protected tool(label: string, act: () => Promise<string | undefined> | string | undefined): TemplateResult {
    return html`<button class="quiet" @click=${() => this.attempt(act)}>${label}</button>`;
  }

  protected diagramTool(title: string): TemplateResult {
    return this.tool("Save diagram", async () => {
      const scene = this.stage?.scene;
      if (scene) saveFile(fileName(title, "svg"), await diagramFile(scene), "image/svg+xml");
      return undefined;
    });
  }

  /** A button that asks for a file. */
  protected fileButton(
    label: string,
    accept: string,
    take: (file: File) => Promise<string | undefined>,
  ): TemplateResult {
    const chosen = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      const file = input.files?.[0];
      input.value = "";
      if (file) void this.attempt(() => take(file));
    };
    return html`<label class="action file">${label}<input class="unseen" type="file" accept=${accept} @change=${chosen}></label>`;
  }

  /** Hands a form's fields to a function, in place of sending them. */
  protected submit(take: (field: (name: string) => string) => Promise<string | undefined> | undefined) {
    return (event: SubmitEvent): void => {
      event.preventDefault();
      const data = new FormData(event.target as HTMLFormElement, event.submitter);
      void this.attempt(() => take((name) => String(data.get(name) ?? "")));
    };
  }
}
