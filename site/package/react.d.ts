import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { BoardEvents, BoardSettings, MaximinBoard } from "./index.js";

export * from "./index.js";

/** React 19 listens to an element's own event under "on" and its exact name. */
type Listeners = { [Name in keyof BoardEvents as `on${Name}`]?: (event: BoardEvents[Name]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "maximin-board": DetailedHTMLProps<HTMLAttributes<MaximinBoard>, MaximinBoard> & BoardSettings & Listeners;
    }
  }
}
