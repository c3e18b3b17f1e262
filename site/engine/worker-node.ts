import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { runGo } from "./run-go.ts";

parentPort?.on(
  "message",
  runGo((message) => parentPort?.postMessage(message), setImmediate),
);
