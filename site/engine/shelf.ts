import * as device from "../tables/device.ts";
import type { Bytes } from "../tables/folder.ts";

/** What is left of the table being read, and the pieces of the one being written. */
let unread: Blob | undefined;
let written: Blob[] = [];

/** A solver's way to the solved tables on this device, one at a time: see wasm/solver. None of it ever fails. */
export const shelf = {
  async openSaved(name: string): Promise<boolean> {
    unread = await device.blob(name).catch(() => undefined);
    return !!unread;
  },
  async readSaved(length: number): Promise<Bytes> {
    const piece = unread?.slice(0, length);
    unread = unread?.slice(length);
    return new Uint8Array((await piece?.arrayBuffer().catch(() => undefined)) ?? new ArrayBuffer(0));
  },
  async writeSaved(piece: Bytes): Promise<void> {
    written.push(new Blob([piece]));
  },
  /** Keeps what has been written if it is whole. It gives false if the device refuses. */
  async closeSaved(name: string, board: string, ending: string, whole: boolean): Promise<boolean> {
    const table = new Blob(written);
    written = [];
    try {
      if (whole) await device.keepBlob({ kind: "solved", name, ending: device.endingName(board, ending) }, table);
      return true;
    } catch {
      return false;
    }
  },
  removeSaved: (name: string): Promise<void> => device.remove((item) => item.name === name).catch(() => {}),
};
