import { type Bytes, type Folder, manifestName, type Part } from "./folder.ts";

/** How long a host may stay silent, in ms. */
const silence = 8000;
/** How far into a file a host that ignores ranges is followed. Any table of four men is smaller. */
const maxSkipped = 16 * 2 ** 20;

/** What is wrong with a reply that did come. */
class Refusal extends Error {}

/** A folder on any static host, read by range requests. */
export class WebFolder implements Folder {
  readonly address: string;

  constructor(url: URL) {
    url.pathname = url.pathname.replace(/\/(manifest\.json)?$|$/, "/");
    this.address = url.href;
  }

  manifest(): Promise<string | null> {
    // A host of a single-page app answers with that page for a file that it lacks, unless the request rules it out.
    return this.#get(manifestName, { cache: "no-cache", headers: { Accept: "application/json" } }, async (reply) => {
      // A bucket that cannot be listed answers 403 for a file that it lacks.
      if ([403, 404, 410].includes(reply.status)) return null;
      check(reply);
      return reply.text();
    });
  }

  read(
    name: string,
    { offset, length }: Part,
    signal?: AbortSignal,
    onBytes?: (bytes: number) => void,
  ): Promise<Bytes> {
    // The browser's cache would keep damaged bytes, and Chromium's makes the requests for one file wait for each other.
    const headers = { Range: `bytes=${offset}-${offset + length - 1}` };
    return this.#get(name, { cache: "no-store", headers, signal: signal ?? null }, async (reply, heard) => {
      check(reply);
      // Another origin's Content-Range may be hidden. Bytes from the wrong place fail their checksum.
      let at = reply.status === 206 ? 0 : -offset;
      if (-at > maxSkipped)
        throw new Refusal("the host does not serve ranges of bytes, which a table of this size needs");
      const bytes = new Uint8Array(length);
      for (const reader = reply.body?.getReader(); ; ) {
        const piece = (await reader?.read())?.value;
        if (!piece && at < length) throw new Refusal("the host's reply was cut short");
        if (!piece) return bytes;
        heard();
        onBytes?.(piece.length);
        if (at + piece.length > 0 && at < length)
          bytes.set(piece.subarray(Math.max(0, -at), length - at), Math.max(0, at));
        at += piece.length;
        // A reply that is read to its end leaves its connection fit for the next.
        if (at > length) return bytes;
      }
    });
  }

  /** Makes a request, which ends when `use` does, or once the host has been silent for too long. */
  async #get<T>(name: string, init: RequestInit, use: (reply: Response, heard: () => void) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    const end = (): void => controller.abort();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const heard = (): void => {
      clearTimeout(timer);
      timer = setTimeout(end, silence);
    };
    init.signal?.throwIfAborted();
    init.signal?.addEventListener("abort", end);
    heard();
    let reply: Response | undefined;
    try {
      reply = await fetch(new URL(name, this.address), { ...init, signal: controller.signal });
      heard();
      return await use(reply, heard);
    } catch (cause) {
      init.signal?.throwIfAborted();
      if (cause instanceof Refusal) throw cause;
      if (controller.signal.aborted) throw new Error("the host stopped answering", { cause });
      throw new Error(reply ? "the host's reply was cut short" : "the host cannot be reached", { cause });
    } finally {
      clearTimeout(timer);
      init.signal?.removeEventListener("abort", end);
      end();
    }
  }
}

function check({ status, headers }: Response): void {
  if (status !== 200 && status !== 206) throw new Refusal(`the host answered ${status}`);
  if (headers.get("Content-Type")?.startsWith("text/html")) throw new Refusal("the host sent a web page instead");
}
