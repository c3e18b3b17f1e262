import "build:go";
import type { Part } from "./bucket.ts";
import module from "./edge.wasm";

declare const Go: new () => {
  importObject: { gojs: WebAssembly.ModuleImports };
  run(instance: WebAssembly.Instance): Promise<void>;
};

export interface Question {
  method: string;
  path: string;
  query: string;
  headers: [string, string][];
}

/** Go's wish for some bytes. `done` takes them, null for a missing object, or the text of a failure. */
interface Read {
  part: Part;
  /** Null once Go has stopped waiting. */
  done: ((outcome: Uint8Array | string | null) => void) | null;
}

/** Go's last message about a request. The body is `part` of the bucket, if that is set. */
export interface Reply {
  status: number;
  headers: [string, string][];
  body: Uint8Array | null;
  part: Part | null;
}

/** What main.go finds as the global `maximin`. It adds the functions. */
interface Bridge {
  timeout: number;
  serve?(question: Question, post: (message: Read | Reply) => void): void;
  tick?(): void;
}

const tickMilliseconds = 250;

/** The Go program. One serves all the requests of an isolate, so that they share its cache of blocks. */
export class Program {
  /** Why the program has stopped, if it has. */
  failure: Error | undefined;
  readonly #bridge: Bridge;

  /** `timeout` bounds the work on an answer, in milliseconds. */
  constructor(timeout: number) {
    const go = new Go();
    // A timer belongs to the request that sets it and ends with it, so Go's are run by `tick` instead.
    go.importObject.gojs["runtime.scheduleTimeoutEvent"] = () => {};
    go.importObject.gojs["runtime.clearTimeoutEvent"] = () => {};
    this.#bridge = { timeout };
    Object.assign(globalThis, { maximin: this.#bridge });
    const stop = (cause?: unknown): void => {
      this.failure ??= new Error("the Go program has stopped", { cause });
    };
    go.run(new WebAssembly.Instance(module, go.importObject)).then(stop, stop);
  }

  /**
   * Has Go answer a request. Go may post a message during another request's call, where this one's I/O is
   * forbidden. So a message only wakes this loop, which the runtime resumes in the name of its own request.
   */
  async ask(question: Question, read: (part: Part) => Promise<Uint8Array | null>): Promise<Reply> {
    const inbox: (Read | Reply)[] = [];
    let wake = (): void => {};
    const call = (enter: () => void): void => {
      try {
        if (!this.failure) enter();
      } catch (cause) {
        // An exception that has passed through Go leaves it in no state to go on.
        this.failure = new Error("the Go program has failed", { cause });
      }
      wake();
    };
    // The timer also tells the runtime that a request which waits for another's read is not hung.
    const ticker = setInterval(() => call(() => this.#bridge.tick?.()), tickMilliseconds);
    try {
      call(() =>
        this.#bridge.serve?.(question, (message) => {
          inbox.push(message);
          wake();
        }),
      );
      while (!this.failure) {
        const message = inbox.shift();
        if (!message) await new Promise<void>((resolve) => (wake = resolve));
        else if ("status" in message) return message;
        else
          read(message.part)
            .catch(String)
            .then((outcome) => call(() => message.done?.(outcome)));
      }
      throw this.failure;
    } finally {
      clearInterval(ticker);
    }
  }
}
