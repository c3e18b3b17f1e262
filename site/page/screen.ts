import { type CSSResultGroup, LitElement } from "lit";
import type { Engine } from "../engine/engine.ts";
import theme from "../explorer/theme.css";
import forms from "../tools/forms.css";
import styles from "./screen.css";

/** A page of the site other than the explorer. site/page/page.ts defines and shows the one that the address names. */
export class Screen extends LitElement {
  static override styles: CSSResultGroup = [theme, forms, styles];

  /** The parameters of the address as it is now. */
  get query(): URLSearchParams {
    return new URLSearchParams(location.search);
  }

  /** What a board on this screen takes as its `tables`. */
  get tables(): string | undefined {
    return this.query.get("tables")?.trim().toLowerCase() === "off" ? "off" : undefined;
  }

  /** The engine that it shares with its boards. */
  async engine(): Promise<Engine> {
    return (await import("../engine/engine.ts")).engineFor(this.tables);
  }
}
