import { html, type TemplateResult } from "lit";
import { Screen } from "../page/screen.ts";

export default class extends Screen {
  protected override render(): TemplateResult {
    return html`<h2>Starchess</h2>`;
  }
}
