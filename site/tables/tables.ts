import type { Handler } from "../engine/peer.ts";
import type { FileMethods, TableFile } from "../engine/protocol.ts";
import * as device from "./device.ts";
import type { Bytes, Folder, Part } from "./folder.ts";

/** How long the host's manifest is waited for when the device has one, in ms. */
const patience = 1000;
/** How long a host that has failed to give its manifest is left alone, in ms. */
const rest = 5000;

/** Answers need no storage, so its failures are ignored. The panel that shows it reports them. */
const nothing = (): undefined => undefined;

/** A file's name is BOARD.ENDING.METRIC.HASH.mmx. */
function parseName(name: string): { ending: string; metric: string; hash: string } {
  const [board = "", ending = "", metric = "", hash = ""] = name.split(".");
  return { ending: device.endingName(board, ending), metric, hash };
}

interface Manifest {
  version: number;
  files: TableFile[];
}

type Servant = {
  [Name in keyof FileMethods]: (
    params: FileMethods[Name]["params"],
    signal: AbortSignal | undefined,
  ) => Promise<FileMethods[Name]["result"]>;
};

/** The bytes of prebuilt tables, from this device or else from a folder. What they mean is known only to Go. */
export class Tables {
  readonly #folder: Folder | undefined;
  #manifest: Promise<string | null> | undefined;
  #retryAt = Number.POSITIVE_INFINITY;

  /** Without a folder there are no tables. */
  constructor(folder: Folder | undefined) {
    this.#folder = folder;
  }

  get address(): string | undefined {
    return this.#folder?.address;
  }

  /** Gives the host's manifest, or the last one if the host fails or is slow. Null means that there are no tables. */
  manifest(): Promise<string | null> {
    if (!this.#manifest || Date.now() > this.#retryAt) {
      this.#retryAt = Number.POSITIVE_INFINITY;
      this.#manifest = this.#folder ? loadManifest(this.#folder).then(withDownloads) : Promise.resolve(null);
      this.#manifest.catch(() => {
        this.#retryAt = Date.now() + rest;
      });
    }
    return this.#manifest;
  }

  /** Keeps a whole file on the device, if it matches the hash in its name. */
  async download({ name, size }: TableFile, signal: AbortSignal, onBytes: (bytes: number) => void): Promise<void> {
    if (!crypto.subtle) throw new Error("a file can be checked only on a page that came over HTTPS");
    const { ending, hash } = parseName(name);
    const bytes = await this.#fetch(name, { offset: 0, length: size }, signal, onBytes);
    const digest = new DataView(await crypto.subtle.digest("SHA-256", bytes));
    if (digest.getBigUint64(0) !== BigInt(`0x${hash}`)) throw new Error("the bytes that came are damaged");
    const { version }: Manifest = JSON.parse((await this.manifest()) ?? "{}");
    await device.keepBlob({ kind: "file", name, ending, version }, new Blob([bytes]));
  }

  readonly serve: Handler = (method, params, { signal }) =>
    this.#methods[method as keyof FileMethods](params as never, signal);

  readonly #methods: Servant = {
    manifest: () => this.manifest(),
    read: async ({ name, ...part }, signal) => {
      const kept = await device
        .blob(name)
        .then((file) => file?.slice(part.offset, part.offset + part.length).arrayBuffer())
        .catch(nothing);
      return { data: kept ? new Uint8Array(kept) : await this.#fetch(name, part, signal), fetched: !kept };
    },
    kept: async ({ name, block }) => ({ data: await device.block(name, block).catch(nothing) }),
    async keep({ name, block, data }) {
      await device.keepBlock(name, parseName(name).ending, block, data).catch(nothing);
      return null;
    },
    async distrust({ board, ending, metric }) {
      const damaged = (item: device.Item): boolean =>
        item.kind === "file" &&
        item.ending === device.endingName(board, ending) &&
        parseName(item.name).metric === metric;
      await device.remove(damaged).catch(nothing);
      return null;
    },
  };

  #fetch(name: string, part: Part, signal?: AbortSignal, onBytes?: (bytes: number) => void): Promise<Bytes> {
    return (
      this.#folder?.read(name, part, signal, onBytes) ?? Promise.reject(new Error("prebuilt tables are turned off"))
    );
  }
}

async function loadManifest(folder: Folder): Promise<string | null> {
  const fresh = folder.manifest().then((text) => {
    if (text === null) return null;
    try {
      for (const { name } of (JSON.parse(text) as Manifest).files) parseName(name);
    } catch (cause) {
      throw new Error("the list of tables is damaged", { cause });
    }
    device.keepManifest(folder.address, text).catch(nothing);
    return text;
  });
  const last = device.manifest(folder.address).catch(nothing);
  const late = last.then((text) =>
    text ? new Promise<string>((resolve) => setTimeout(resolve, patience, text)) : fresh,
  );
  return Promise.race([fresh, late]).catch(async (error) => (await last) ?? Promise.reject(error));
}

/** Lists the files that were downloaded in place of the host's, so that they serve whatever becomes of those. */
async function withDownloads(text: string | null): Promise<string | null> {
  const items = (await device.items().catch(nothing)) ?? [];
  const downloads = items.filter((item) => item.kind === "file");
  if (downloads.length === 0) return text;
  const { version, files }: Manifest = text ? JSON.parse(text) : { version: downloads[0]?.version, files: [] };
  const own = downloads.filter((item) => item.version === version).map(({ name, bytes }) => ({ name, size: bytes }));
  const byTable = new Map([...files, ...own].map((file) => [file.name.replace(parseName(file.name).hash, ""), file]));
  return JSON.stringify({ version, files: [...byTable.values()] });
}
