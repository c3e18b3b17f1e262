// What is kept on this device, in IndexedDB. Every function fails where storage is denied or full, and in Node.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Bytes } from "./folder.ts";

/** Some blocks of a table's file, a whole one, or a table that was solved here. */
export interface Item {
  /** It carries a hash of the content or the version of its format, so other bytes never come under it. */
  name: string;
  kind: "blocks" | "file" | "solved";
  /** As {@link endingName} writes it. */
  ending: string;
  /** For a whole file, the version of the manifest that listed it. */
  version?: number;
  bytes: number;
  /** When it was last written, in ms since 1970. */
  time: number;
}

/** Tells an ending from that of the same name on another board. */
export const endingName = (board: string, ending: string): string =>
  board === "chess" ? ending : `${ending} (${board})`;

/** Version 1. A later one must upgrade it in place. */
interface Schema extends DBSchema {
  /** The last manifest of each folder, by its address. */
  manifests: { key: string; value: string };
  items: { key: string; value: Item };
  blocks: { key: [name: string, block: number]; value: Bytes };
  blobs: { key: string; value: Blob };
}

/** Past these, the oldest items of a kind go. Whole files stay until the user deletes them. */
const caps = { blocks: 200e6, solved: 1e9, file: Number.POSITIVE_INFINITY };
/** The blocks' cap is looked at whenever a file's have grown by this much. */
const trimEvery = 2 ** 18;

let database: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    database = undefined;
  };
  database ??= openDB<Schema>("maximin", 1, {
    upgrade(db) {
      db.createObjectStore("items", { keyPath: "name" });
      for (const store of ["manifests", "blocks", "blobs"] as const) db.createObjectStore(store);
    },
    // Another tab wants to upgrade or delete the database.
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  database.catch(forget);
  return database;
}

const channelName = "maximin-device";

/** Calls back whenever any tab or worker has changed the items, until the function that it gives is called. */
export function watch(changed: () => void): () => void {
  const channel = new BroadcastChannel(channelName);
  channel.onmessage = changed;
  return () => channel.close();
}

const stores = ["items", "blocks", "blobs"] as const;
const begin = async () => (await open()).transaction(stores, "readwrite");

/** Makes a change whole or not at all. */
async function change<T>(make: (transaction: Awaited<ReturnType<typeof begin>>) => Promise<T>): Promise<T> {
  const transaction = await begin();
  const [result] = await Promise.all([make(transaction), transaction.done]);
  const channel = new BroadcastChannel(channelName);
  channel.postMessage(null);
  channel.close();
  return result;
}

const blocksOf = (name: string): IDBKeyRange => IDBKeyRange.bound([name, 0], [name, Number.POSITIVE_INFINITY]);

export const items = async (): Promise<Item[]> => (await open()).getAll("items");
export const manifest = async (address: string): Promise<string | undefined> =>
  (await open()).get("manifests", address);
export const block = async (name: string, n: number): Promise<Bytes | undefined> =>
  (await open()).get("blocks", [name, n]);
export const blob = async (name: string): Promise<Blob | undefined> => (await open()).get("blobs", name);

export async function keepManifest(address: string, text: string): Promise<void> {
  await (await open()).put("manifests", text, address);
}

/** Keeps a block, unless its whole file is here. */
export async function keepBlock(name: string, ending: string, n: number, data: Bytes): Promise<void> {
  const due = await change(async (transaction) => {
    const [items, blocks] = [transaction.objectStore("items"), transaction.objectStore("blocks")];
    const [item, old] = await Promise.all([items.get(name), blocks.get([name, n])]);
    if (item && item.kind !== "blocks") return false;
    const before = item?.bytes ?? 0;
    const bytes = before + data.length - (old?.length ?? 0);
    await blocks.put(data, [name, n]);
    await items.put({ name, kind: "blocks", ending, bytes, time: Date.now() });
    return Math.ceil(bytes / trimEvery) > Math.ceil(before / trimEvery);
  });
  if (due) await trim("blocks");
}

/** Keeps a whole file in place of its blocks, or a solved table. */
export async function keepBlob(item: Omit<Item, "bytes" | "time">, data: Blob): Promise<void> {
  const { name, kind } = item;
  await change(async (transaction) => {
    await transaction.objectStore("blocks").delete(blocksOf(name));
    await transaction.objectStore("blobs").put(data, name);
    await transaction.objectStore("items").put({ ...item, bytes: data.size, time: Date.now() });
  });
  await trim(kind);
}

export async function remove(doomed: (item: Item) => boolean): Promise<void> {
  await change(async (transaction) => {
    for (const { name } of (await transaction.objectStore("items").getAll()).filter(doomed)) {
      await Promise.all(
        stores.map((store) =>
          transaction.objectStore(store).delete(store === "blocks" ? blocksOf(name) : (name as never)),
        ),
      );
    }
  });
}

async function trim(kind: Item["kind"]): Promise<void> {
  let bytes = 0;
  const newest = (await items()).filter((item) => item.kind === kind).sort((a, b) => b.time - a.time);
  const excess = newest.filter((item) => {
    bytes += item.bytes;
    return bytes > caps[kind];
  });
  if (excess.length > 0) await remove((item) => item.kind === kind && excess.some(({ name }) => name === item.name));
}
