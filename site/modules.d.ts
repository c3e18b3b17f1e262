// The modules that site/build/bundle.js supplies.

declare module "build:pieces" {
  /** SVG markup 45 units wide, by a name such as "white rook". */
  const drawings: Record<string, string>;
  export default drawings;
}

declare module "build:urls" {
  /** The files of dist/site that scripts fetch, whose names carry a hash of their content. */
  const urls: Record<"engine" | "extras" | "solver" | "worker", URL>;
  export default urls;
}

/** Go's wasm_exec.js, which defines the global Go. */
declare module "build:go";

declare module "*.pgn" {
  const text: string;
  export default text;
}

declare module "*.css" {
  import type { CSSResult } from "lit";

  const styles: CSSResult;
  export default styles;
}
