/** The methods of wasm/program/practice.go. */
export type TeachMethods = Record<never, never>;
