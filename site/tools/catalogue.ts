import type { Catalogue } from "../engine/protocol.ts";
import { Latest, Panel } from "./panel.ts";

/** A panel that offers the endings or the strategies of the board on show. */
export abstract class CataloguePanel extends Panel {
  readonly #catalogue = new Latest<Catalogue>(this.host);

  protected abstract renderWith(catalogue: Catalogue): unknown;

  render(): unknown {
    const catalogue = this.#catalogue;
    catalogue.follow([this.explorer.node?.variant], ({ signal }) => this.explorer.ask("catalogue", {}, { signal }));
    return catalogue.result ? this.renderWith(catalogue.result) : catalogue.render();
  }
}
