import type { Color } from "../board/man.ts";

export const colors: Color[] = ["white", "black"];

export const other = (color: Color): Color => (color === "white" ? "black" : "white");

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const grouped = (n: number): string => n.toLocaleString("en");

/** A number with its noun: "1 position", "1,200 positions". */
export const counted = (n: number, noun: string): string => `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
