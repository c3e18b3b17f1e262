import type { Gesture, Scene } from "../board/diagram.ts";
import type { CallOptions } from "../engine/peer.ts";
import type { Report } from "../engine/protocol.ts";
import type { ExplorerBoard } from "../explorer/element.ts";
import type { Explorer } from "../explorer/explorer.ts";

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
export class Latest<Result> {
  value: Result | undefined;
  /** Whether the answer is on its way, and the solver's progress if it is at work. */
  busy = false;
  progress = "";
  failure = "";
  readonly #host: ExplorerBoard;
  #key: unknown[] = [];
  #controller = new AbortController();

  constructor(host: ExplorerBoard) {
    this.#host = host;
  }

  /** Asks, unless the key is that of the last question. With nothing to ask, it forgets. */
  follow(key: unknown[], ask: ((options: CallOptions<Report>) => Promise<Result>) | undefined): void {
    const wanted = ask ? key : [];
    if (wanted.length === this.#key.length && wanted.every((part, i) => part === this.#key[i])) return;
    this.stop();
    [this.#key, this.value, this.progress, this.failure, this.busy] = [wanted, undefined, "", "", !!ask];
    const { signal } = this.#controller;
    const change = (state: Partial<Latest<Result>>): void => {
      if (!signal.aborted) Object.assign(this, state);
      this.#host.requestUpdate();
    };
    ask?.({ signal, onProgress: ({ solving }) => change({ progress: solving?.text ?? "" }) }).then(
      (value) => change({ value, busy: false }),
      (error: Error) => change({ failure: error.message, busy: false }),
    );
  }

  /** Keeps what is known so far. */
  stop(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.busy = false;
  }

  /** Stops at the user's wish. */
  cancel(): void {
    this.stop();
    this.failure = "Solving was stopped.";
    this.#host.requestUpdate();
  }

  /** Makes the next {@link follow} ask again. */
  retry(): void {
    this.#key = [];
    this.#host.requestUpdate();
  }
}
