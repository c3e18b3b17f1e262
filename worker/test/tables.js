import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const built = (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

export const binary = built("maximin");

/** The folder with the tables of up to four men. */
export const tables = built("tables");
execFileSync(binary, ["generate", "--men", "3-4", "--tables", tables]);
