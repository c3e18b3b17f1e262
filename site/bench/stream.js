// Probes each line of standard input in turn with the npm package's Tablebase. The argument is the folder of tables.
import { createInterface } from "node:readline";

/** @type {typeof import("../tablebase.ts")} */
const { Tablebase } = await import(new URL("../../dist/npm/node/maximin.js", import.meta.url).href);
const tablebase = await Tablebase.open({ tables: process.argv[2] });
for await (const fen of createInterface(process.stdin)) console.log(JSON.stringify(await tablebase.probe(fen)));
