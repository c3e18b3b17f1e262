/**
 * A small piece of the user's data, kept on this device as JSON with the version of its layout.
 * Reading and writing fail where storage is denied or full, and if a later release wrote the data, which then stays whole.
 */
export class Kept<Data> {
  readonly #key: string;
  readonly #version: number;
  readonly #upgrade: (data: unknown, version: number) => Data;
  #last: { text: string; data: Data } | undefined;

  /** `upgrade` checks data of this version or an earlier one, and gives it in today's layout. */
  constructor(name: string, version: number, upgrade: (data: unknown, version: number) => Data) {
    this.#key = `maximin-${name}`;
    this.#version = version;
    this.#upgrade = upgrade;
  }

  /** The caller must not change what it gets. */
  read(): Data | undefined {
    const text = localStorage.getItem(this.#key);
    if (text === null) return undefined;
    if (text === this.#last?.text) return this.#last.data;
    const { version, data }: { version: number; data: unknown } = JSON.parse(text);
    if (version > this.#version) throw new Error("A later release of maximin saved this data. Reload the page.");
    this.#last = { text, data: this.#upgrade(data, version) };
    return this.#last.data;
  }

  /** Changes what is kept now, so that no other tab's change is lost. */
  update(change: (data: Data | undefined) => Data): Data {
    const data = change(this.read());
    localStorage.setItem(this.#key, JSON.stringify({ version: this.#version, data }));
    return data;
  }
}
