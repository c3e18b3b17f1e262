/** The methods of wasm/program/study.go. */
export type StudyMethods = Record<never, never>;
