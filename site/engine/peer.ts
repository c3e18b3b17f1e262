import type { Message, Method, Packet } from "./protocol.ts";

/** How a caller follows and stops a call. */
export interface CallOptions<Progress> {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Answers a call from the other end. */
export type Handler = (method: string, params: unknown, options: CallOptions<unknown>) => Promise<unknown>;

interface Waiting extends CallOptions<never> {
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** One end of the protocol. Either end may call the other; wasm/program/peer.go is its twin. */
export class Peer<Methods extends Record<keyof Methods, Method>> {
  readonly #send: (message: Message) => void;
  readonly #handler: Handler | undefined;
  readonly #waiting = new Map<number, Waiting>();
  readonly #serving = new Map<number, AbortController>();
  #lastId = 0;
  /** Why the other end has gone, if it has. */
  failure: Error | undefined;

  constructor(send: (message: Message) => void, handler?: Handler) {
    this.#send = send;
    this.#handler = handler;
  }

  /** Whether any call awaits its answer. */
  get busy(): boolean {
    return this.#waiting.size > 0;
  }

  /** Settles once the other end has answered, or has stopped if the signal fired. */
  async call<Name extends keyof Methods & string>(
    method: Name,
    params: Methods[Name]["params"],
    options: CallOptions<Methods[Name]["progress"]> = {},
  ): Promise<Methods[Name]["result"]> {
    const { signal } = options;
    signal?.throwIfAborted();
    if (this.failure) throw this.failure;
    const id = ++this.#lastId;
    const cancel = (): void => this.#post({ id, cancel: true });
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise<never>((resolve, reject) => {
        this.#waiting.set(id, { ...options, resolve, reject });
        this.#post({ id, method, params });
      });
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  receive({ text, data }: Message): void {
    const packet: Packet = JSON.parse(text);
    const { id } = packet;
    const waiting = this.#waiting.get(id);
    if ("method" in packet) {
      void this.#serve(id, packet.method, data ? { ...(packet.params as object), data } : packet.params);
    } else if ("cancel" in packet) {
      this.#serving.get(id)?.abort();
    } else if ("progress" in packet) {
      if (!waiting?.signal?.aborted) waiting?.onProgress?.(packet.progress as never);
    } else {
      this.#waiting.delete(id);
      if (waiting?.signal?.aborted) waiting.reject(waiting.signal.reason);
      else if ("error" in packet) waiting?.reject(new Error(packet.error));
      else waiting?.resolve(packet.result as never);
    }
  }

  /** Fails every call, present and future. */
  fail(failure: Error): void {
    this.failure ??= failure;
    for (const { reject } of this.#waiting.values()) reject(this.failure);
    for (const controller of this.#serving.values()) controller.abort();
    this.#waiting.clear();
  }

  async #serve(id: number, method: string, params: unknown): Promise<void> {
    const controller = new AbortController();
    this.#serving.set(id, controller);
    try {
      const onProgress = (progress: unknown): void => this.#post({ id, progress });
      this.#post({ id, result: await this.#handler?.(method, params, { signal: controller.signal, onProgress }) });
    } catch (error) {
      this.#post({ id, error: (error as Error).message });
    } finally {
      this.#serving.delete(id);
    }
  }

  #post(packet: Packet): void {
    let data: Message["data"];
    const text = JSON.stringify(packet, (_, value) => {
      if (!(value instanceof Uint8Array)) return value;
      data = value as Message["data"];
    });
    if (!this.failure) this.#send({ text, data });
  }
}
