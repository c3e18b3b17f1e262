/** The methods of wasm/program/report.go. */
export type ReportMethods = Record<never, never>;
