import { type CSSResultGroup, LitElement } from "lit";
import type { Engine } from "../engine/engine.ts";
import theme from "../explorer/theme.css";
import { linkWith, type Query, tablesIn } from "../link.ts";
import buttons from "./buttons.css";
import forms from "./forms.css";
import job from "./job.css";
import styles from "./screen.css";

/** A page of the site other than the explorer. site/page/page.ts defines and shows the one that the address names. */
export class Screen extends LitElement {
  static override styles: CSSResultGroup = [theme, forms, buttons, job, styles];

  /** The parameters of the address as it is now. */
  get query(): URLSearchParams {
    return new URLSearchParams(location.search);
  }

  /** A parameter of the address, in lower case. */
  param(name: string): string {
    return this.query.get(name)?.trim().toLowerCase() ?? "";
  }

  /** Changes the address in place, and with it the page. */
  choose(query: Query): void {
    history.replaceState(null, "", linkWith(query));
    this.requestUpdate();
  }

  /** What a board on this screen takes as its `tables`. */
  get tables(): string | undefined {
    return tablesIn(this.query);
  }

  /** The engine that it shares with its boards, which the first call loads. */
  readonly engine: Pick<Engine, "call"> = {
    call: async (method, params, options) =>
      (await import("../engine/engine.ts")).engineFor(this.tables).call(method, params, options),
  };
}
