import { open, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type Bytes, type Folder, manifestName, type Part } from "./folder.ts";

/** A folder of this machine, in Node. */
export class DiskFolder implements Folder {
  readonly address: string;

  constructor(path: string) {
    this.address = resolve(path);
  }

  async manifest(): Promise<string | null> {
    try {
      return await readFile(join(this.address, manifestName), "utf8");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
      throw error;
    }
  }

  async read(name: string, { offset, length }: Part): Promise<Bytes> {
    const file = await open(join(this.address, name));
    try {
      const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, offset);
      if (bytesRead < length) throw new Error(`${name} is cut short`);
      return buffer;
    } finally {
      await file.close();
    }
  }
}
