import { platform } from "#platform";
import { type CallOptions, type Handler, Peer } from "./peer.ts";
import type { Program, Thread } from "./platform.ts";
import type { Method } from "./protocol.ts";

const modules = new Map<Program, Promise<WebAssembly.Module>>();

/** Compiles a program once for all workers. */
export function compile(program: Program): Promise<WebAssembly.Module> {
  const module = modules.get(program) ?? platform.compile(program);
  modules.set(program, module);
  module.catch(() => modules.delete(program));
  return module;
}

/** A Go program in a thread of its own. */
export class GoWorker<Methods extends Record<keyof Methods, Method>> {
  readonly #thread: Thread;
  readonly #peer: Peer<Methods>;
  /** The size of its memory, which grows until it ends. */
  bytes = 0;

  /** The thread starts while its module is still on the way. */
  constructor(program: Program, handler?: Handler) {
    const ready = compile(program).then(
      (module) => this.#thread.post(module),
      (error) => this.end(error),
    );
    this.#peer = new Peer((message) => void ready.then(() => this.#thread.post(message)), handler);
    this.#thread = platform.spawn((message) => {
      if ("failure" in message) return this.end(new Error(message.failure));
      if (!this.alive) return;
      this.bytes = message.bytes;
      this.#peer.receive(message);
    });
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
