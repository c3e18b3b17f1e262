// The modules that site/build/bundle.js supplies.

declare module "build:pieces" {
  /** SVG markup 45 units wide, by a name such as "white rook". */
  const drawings: Record<string, string>;
  export default drawings;
}

/** Go's wasm_exec.js, which defines the global Go. */
declare module "build:go";

declare module "*.css" {
  import type { CSSResult } from "lit";

  const styles: CSSResult;
  export default styles;
}
