import type { Edit } from "../engine/protocol.ts";
import type { Explorer } from "../explorer/explorer.ts";
import { GameNode } from "../explorer/game.ts";

const queues = new WeakMap<Explorer, Promise<unknown>>();

/** Starts a new game from an edited position, and says whether it could. Edits apply in turn, however fast they come. */
export function edit(explorer: Explorer, change: Edit, refuse?: (reason: string) => void): Promise<boolean> {
  const apply = async ({ signal }: { signal: AbortSignal }): Promise<void> => {
    const { fen, variant, drawn } = await explorer.ask(
      "edit",
      { fen: explorer.node?.fen ?? "", drawn: explorer.drawn, ...change },
      { signal },
    );
    explorer.drawn = drawn;
    explorer.goTo(new GameNode(fen, variant));
  };
  const done = Promise.resolve(queues.get(explorer)).then(() => explorer.run("", apply, refuse));
  queues.set(explorer, done);
  return done;
}
