// The script that pages load. The engine and the tools are fetched only when something needs them.
import { Diagram } from "./board/diagram.ts";
import { ExplorerBoard as MaximinBoard } from "./explorer/element.ts";

export type { PositionChange } from "./explorer/element.ts";
export * from "./tablebase.ts";
export { MaximinBoard };

if (!customElements.get("maximin-board")) {
  customElements.define("maximin-diagram", Diagram);
  customElements.define("maximin-board", MaximinBoard);
}
