/** An object of the bucket, or some of its bytes. */
export interface Part {
  name: string;
  range?: { offset: number; length: number };
}

/** The longest range that goes through the edge cache. Probes read far less; downloads are streamed. */
const maxCachedBytes = 1 << 20;
const keep = { "Cache-Control": "public, max-age=2592000" };

/** The R2 bucket behind the edge cache, for the length of one request. */
export class Bucket {
  readonly #r2: R2Bucket;
  readonly #origin: string;
  readonly #context: ExecutionContext;

  constructor(r2: R2Bucket, origin: string, context: ExecutionContext) {
    this.#r2 = r2;
    this.#origin = origin;
    this.#context = context;
  }

  /** Gives a part's bytes, which are fewer if the object is cut short, or null if there is no such object. */
  async read({ name, range }: Part): Promise<Uint8Array | null> {
    if (!range) return bytes(await this.#r2.get(name));
    // Only table files are read by range, and their names change with their content. The cache takes no
    // 206 response, so each range is kept as a whole response under an address of its own.
    const key = `${this.#origin}/tables/${name}/${range.offset}+${range.length}`;
    const cached = await bytes(await caches.default.match(key)).catch(() => null);
    if (cached?.length === range.length) return cached;
    const data = await bytes(await this.#r2.get(name, { range }));
    if (data?.length === range.length) {
      this.#context.waitUntil(caches.default.put(key, new Response(data, { headers: keep })));
    }
    return data;
  }

  /** Gives a range as the body of a response, and throws unless the object has all of it. */
  async body(part: Part): Promise<BodyInit> {
    const { name, range } = part;
    if (range && range.length > maxCachedBytes) {
      const object = await this.#r2.get(name, { range });
      if (object && object.size >= range.offset + range.length) return object.body;
      await object?.body.cancel();
    } else {
      const data = await this.read(part);
      if (data && data.length === range?.length) return data;
    }
    throw new Error(`${name} is missing from the bucket, or cut short`);
  }
}

async function bytes(source: Response | R2ObjectBody | null | undefined): Promise<Uint8Array | null> {
  return source ? new Uint8Array(await source.arrayBuffer()) : null;
}
