import { platform } from "#platform";
import { type CallOptions, type Handler, Peer } from "./peer.ts";
import type { Thread } from "./platform.ts";
import type { Method } from "./protocol.ts";

/** The Go program in a thread of its own. */
export class GoWorker<Methods extends Record<keyof Methods, Method>> {
  readonly #thread: Thread;
  readonly #peer: Peer<Methods>;
  /** The size of its memory, which grows until it ends. */
  bytes = 0;

  constructor(module: WebAssembly.Module, handler?: Handler) {
    this.#peer = new Peer((text) => this.#thread.post(text), handler);
    this.#thread = platform.spawn((message) => {
      if ("failure" in message) return this.end(new Error(message.failure));
      if (!this.alive) return;
      this.bytes = message.bytes;
      this.#peer.receive(message.text);
    });
    this.#thread.post(module);
    this.#thread.hold(false);
  }

  get alive(): boolean {
    return !this.#peer.failure;
  }

  async call<Name extends keyof Methods & string>(
    method: Name,
    params: Methods[Name]["params"],
    options?: CallOptions<Methods[Name]["progress"]>,
  ): Promise<Methods[Name]["result"]> {
    this.#thread.hold(true);
    try {
      return await this.#peer.call(method, params, options);
    } finally {
      this.#thread.hold(this.#peer.busy);
    }
  }

  /** Frees its memory, and fails its calls with the reason. */
  end(reason: Error): void {
    this.#peer.fail(reason);
    this.bytes = 0;
    this.#thread.end();
  }
}
