import type { Engine } from "../engine/engine.ts";
import type { Answer, Report, View } from "../engine/protocol.ts";
import type { GameNode } from "./game.ts";

/** A position on show and what is known about it. Its parts always belong together. */
export interface Shown {
  node: GameNode;
  view: View;
  answer: Answer | undefined;
  /** Whether the answer is whole, on its way, or given up. */
  state: "solved" | "solving" | "stopped" | "failed";
  /** Why solving failed. */
  failure?: string;
}

/** What a valuer reads and writes. */
interface Client {
  shown: Shown | undefined;
  progress: Report["solving"];
  readonly metrics: string[];
  readonly drawn: string[];
  engine(): Promise<Engine>;
  tell(notice: string): void;
}

/** How long a new position waits for its values, in ms, so that known ones appear with it and nothing flickers. */
const patience = 60;
/** As in wasm/program/ahead.go. */
const pliesAhead = 3;

/** Gets the view and the answer of one position at a time. */
export class Valuer {
  readonly #client: Client;
  readonly #publish: (shown: Shown) => void;
  #valuing = new AbortController();
  #prefetching = new AbortController();

  /** `publish` is called whenever more is known. */
  constructor(client: Client, publish: (shown: Shown) => void) {
    this.#client = client;
    this.#publish = publish;
  }

  stop(): void {
    this.#valuing.abort();
    this.#prefetching.abort();
  }

  async value(node: GameNode): Promise<void> {
    this.#valuing.abort();
    this.#valuing = new AbortController();
    const { signal } = this.#valuing;
    const client = this.#client;
    const { fen, variant } = node;
    client.progress = undefined;

    let shown: Shown | undefined;
    let due = false;
    const update = (change: Partial<Shown>): void => {
      if (!shown || signal.aborted) return;
      shown = { ...shown, ...change };
      if (due || shown.state !== "solving") this.#publish(shown);
    };
    const timer = setTimeout(() => {
      due = true;
      update({});
    }, patience);

    try {
      const engine = await client.engine();
      const again = client.shown?.node === node ? client.shown : undefined;
      const view = again?.view ?? (await engine.call("view", { fen, variant }, { signal }));
      shown = { node, view, answer: again?.answer, state: "solving" };
      if (view.faults.length > 0) return update({ state: "solved" });
      update({});
      const onProgress = ({ answer, solving }: Report): void => {
        client.progress = solving ?? client.progress;
        update(answer ? { answer } : {});
      };
      const { metrics, drawn } = client;
      const method = view.banned || drawn.length > 0 ? "compare" : "value";
      const answer = await engine.call(method, { fen, variant, metrics, drawn }, { signal, onProgress });
      update({ answer, state: "solved" });
      if (!signal.aborted && !answer.trouble) this.#prefetch(engine, node);
    } catch (error) {
      const { message } = error as Error;
      if (shown) update({ state: "failed", failure: message });
      else if (!signal.aborted) client.tell(message);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Reads ahead along the line. That goes on through the next move, whose answer may be waiting for it. */
  #prefetch(engine: Engine, node: GameNode): void {
    this.#prefetching.abort();
    this.#prefetching = new AbortController();
    const fens: string[] = [];
    for (let at: GameNode | undefined = node; at && fens.length <= pliesAhead; at = at.next) fens.push(at.fen);
    // A failure shows if the user gets there.
    engine.call("prefetch", { fens, variant: node.variant }, { signal: this.#prefetching.signal }).catch(() => {});
  }
}
