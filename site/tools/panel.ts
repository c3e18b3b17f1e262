import type { Gesture, Scene } from "../board/diagram.ts";
import type { ExplorerBoard } from "../explorer/element.ts";
import type { Explorer } from "../explorer/explorer.ts";
import { Job, type JobOptions } from "../kit/job.ts";

/** What a tab of the tools holds. */
export abstract class Panel {
  protected readonly host: ExplorerBoard;
  protected readonly explorer: Explorer;

  constructor(host: ExplorerBoard, explorer: Explorer) {
    this.host = host;
    this.explorer = explorer;
  }

  abstract render(): unknown;
  /** Called when its tab is opened. */
  prepare?(): Promise<void>;
  /** A panel that has these takes over the board while it is open. */
  scene?(): Partial<Scene>;
  apply?(gesture: Gesture): void;
}

/** The answer to a question that follows the board. A new question cancels the last. */
export class Latest<Result> extends Job<Result> {
  #key: unknown[] = [];

  /** Asks, unless the key is that of the last question. With nothing to ask, it forgets. */
  follow(key: unknown[], ask: ((options: JobOptions) => Promise<Result>) | undefined): void {
    const wanted = ask ? key : [];
    if (wanted.length === this.#key.length && wanted.every((part, i) => part === this.#key[i])) return;
    this.#key = wanted;
    this.clear();
    if (ask) void this.start(ask);
  }
}
