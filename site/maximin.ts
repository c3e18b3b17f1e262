// The script that pages load. The engine and all but the explorer are fetched only when something needs them.
import { Diagram } from "./board/diagram.ts";
import { MaximinBoard } from "./widget/element.ts";

export type { PositionChange } from "./explorer/element.ts";
export * from "./tablebase.ts";
export type { MaximinBoard };

if (!customElements.get("maximin-board")) {
  customElements.define("maximin-diagram", Diagram);
  customElements.define("maximin-board", MaximinBoard);
}
