import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { fileName, saveFile } from "../kit/files.ts";
import { Kept } from "../kit/kept.ts";
import { Screen } from "../kit/screen.ts";
import { messageOf } from "../kit/words.ts";
import { linkTo, type Query } from "../link.ts";
import stage from "../stage/stage.css";
import { Stage } from "../stage/stage.ts";
import { diagramFile } from "../stage/svg.ts";
import { Work } from "../stage/work.ts";
import type { Problem } from "./lesson.ts";
import styles from "./page.css";
import type { ExerciseEnd } from "./practice.ts";
import { checked, noProgress, type Progress, progressVersion, record } from "./progress.ts";
import { maxLink, pack } from "./share.ts";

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

const kept = new Kept<Progress>("progress", progressVersion, checked);

/** One page of the teaching screen. It lasts as long as its address. */
export class Page extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, stage, styles];

  protected readonly work: Work = new Work(this, () => this.engine);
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
    if (link.length > maxLink) throw new Error("This is too long for a link. Send its PGN as a file.");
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

  /** Hands a form's fields to a function, in place of sending them. */
  protected submit(take: (field: (name: string) => string) => Promise<string | undefined> | undefined) {
    return (event: SubmitEvent): void => {
      event.preventDefault();
      const data = new FormData(event.target as HTMLFormElement, event.submitter);
      void this.attempt(() => take((name) => String(data.get(name) ?? "")));
    };
  }
}
