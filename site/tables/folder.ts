/** Wherever prebuilt tables lie. Its errors are clauses for people, such as "the host answered 500". */
export interface Folder {
  /** Its URL or path. */
  readonly address: string;
  /** Gives the text of manifest.json, or null if there is none. */
  manifest(): Promise<string | null>;
  /** Gives a part of a file, exactly as long as asked. `onBytes` is told the size of each piece as it comes. */
  read(name: string, part: Part, signal?: AbortSignal, onBytes?: (bytes: number) => void): Promise<Bytes>;
}

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Part {
  offset: number;
  length: number;
}

export const manifestName = "manifest.json";
