import type { Task } from "./protocol.ts";

/** The task that a link's parameters or an element's attributes set. The engine checks the words. */
export function readTask(get: (name: "side" | "goal" | "moves") => string | number | null | undefined): Task {
  const word = (name: "side" | "goal"): string | undefined => get(name)?.toString().trim().toLowerCase() || undefined;
  const moves = Number(get("moves") ?? 0);
  return {
    student: word("side"),
    goal: word("goal"),
    moves: Number.isSafeInteger(moves) && moves < 1e6 ? moves : -1,
  } as Task;
}
