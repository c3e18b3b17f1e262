/// <reference lib="dom" />
import type { MaximinBoard } from "./widget/api.js";

export * from "./tablebase.js";
export type { BoardEvents, BoardSettings, MaximinBoard } from "./widget/api.js";

declare global {
  interface HTMLElementTagNameMap {
    "maximin-board": MaximinBoard;
  }
}
