import { html, nothing, type TemplateResult } from "lit";
import type { Catalogue, Offer, TableFile } from "../engine/protocol.ts";
import { endingSelect } from "../kit/controls.ts";
import * as device from "../tables/device.ts";
import { CataloguePanel } from "./catalogue.ts";

const kinds = { file: "downloaded", blocks: "visited parts", solved: "solved here" };

const sum = (numbers: number[]): number => numbers.reduce((total, n) => total + n, 0);

function size(bytes: number): string {
  const [unit, scale] = bytes >= 9995e5 ? ["GB", 1e9] : bytes >= 9995e2 ? ["MB", 1e6] : ["KB", 1e3];
  return `${Number(Math.max(0.1, bytes / scale).toPrecision(bytes < 1e3 ? 1 : 3))} ${unit}`;
}

/** Shows what is kept on this device, downloads endings and deletes them. */
export class Offline extends CataloguePanel {
  #unwatch: (() => void) | undefined;
  /** Undefined where storage is denied. */
  #items: device.Item[] | undefined;
  #ending = "";
  #offer: Offer | undefined;
  #download: { controller: AbortController; done: number; total: number } | undefined;
  #problem = "";

  override async prepare(): Promise<void> {
    this.host.addController(this);
    if (!this.#download) void this.#choose(this.explorer.shown?.view.table ?? "");
    await this.#list();
  }

  hostConnected(): void {
    this.#unwatch ??= device.watch(() => void this.#list());
  }

  /** An open channel would keep a removed board alive. */
  hostDisconnected(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
  }

  async #list(): Promise<void> {
    this.#items = await device.items().catch(() => undefined);
    this.host.requestUpdate();
  }

  /** Chooses an ending, or the first if there is no such one. */
  #choose(name: string): Promise<void> {
    return this.#attempt("The tables could not be listed", async () => {
      const { endings } = await this.explorer.ask("catalogue", {});
      const ending = (endings.find((one) => one.name === name) ?? endings[0])?.name ?? "";
      [this.#ending, this.#offer] = [ending, undefined];
      this.host.requestUpdate();
      const offer = await this.explorer.ask("offer", { ending });
      if (ending === this.#ending) this.#offer = offer;
    });
  }

  async #attempt(failure: string, work: () => Promise<void>): Promise<void> {
    this.#problem = "";
    try {
      await work();
    } catch (error) {
      const { name, message } = error as Error;
      const cause =
        name === "QuotaExceededError"
          ? "this device's storage is full"
          : message.replace(/^\w(?![A-Z])/, (first) => first.toLowerCase());
      if (name !== "AbortError") this.#problem = `${failure}: ${cause.replace(/\.$/, "")}.`;
    }
    await this.#list();
  }

  #start(files: TableFile[]): Promise<void> {
    const download = { controller: new AbortController(), done: 0, total: sum(files.map((file) => file.size)) };
    this.#download = download;
    this.host.requestUpdate();
    const onBytes = (bytes: number): void => {
      download.done += bytes;
      this.host.requestUpdate();
    };
    // A browser may otherwise clear a site's storage when space is short.
    navigator.storage?.persist().catch(() => {});
    return this.#attempt("The download stopped", async () => {
      try {
        const { tables } = await this.explorer.engine();
        for (const file of files) await tables.download(file, download.controller.signal, onBytes);
      } finally {
        await this.#list();
        this.#download = undefined;
      }
    });
  }

  #action(items: device.Item[]): unknown {
    const [download, offer] = [this.#download, this.#offer];
    if (download) {
      return html`<div class="row">
        <progress aria-label="Downloading" max=${download.total} value=${download.done}></progress>
        <span>${size(download.done)} of ${size(download.total)}</span>
        <button @click=${() => download.controller.abort()}>Stop</button>
      </div>`;
    }
    if (!offer) return nothing;
    const { files, lacking } = offer;
    const wanted = files.filter(({ name }) => !items.some((item) => item.kind === "file" && item.name === name));
    const own = files.length > 0 && !lacking.includes(this.#ending);
    const words = [
      !own && `There are no prebuilt tables of ${this.#ending} here, so it is solved on this device, offline too.`,
      own && wanted.length === 0 && `${this.#ending} is ready for offline use.`,
      own &&
        wanted.length > 0 &&
        `${size(sum(wanted.map((file) => file.size)))}, with all that ${this.#ending} turns into.`,
      own && lacking.length > 0 && `There are no tables of ${lacking.join(", ")}, which will be solved on this device.`,
    ];
    return html`<div class="row">
      <button class="primary" ?disabled=${!own || wanted.length === 0} @click=${() => this.#start(wanted)}>Download for offline use</button>
      <p class="hint offer">${words.filter(Boolean).join(" ")}</p>
    </div>`;
  }

  #row(title: unknown, items: device.Item[], label: string, ending?: string): TemplateResult {
    const remove = (): unknown =>
      this.#attempt("Nothing was deleted", () => device.remove((item) => !ending || item.ending === ending));
    return html`<li>
      <span>${title}</span> <span>${size(sum(items.map((item) => item.bytes)))}</span>
      <button aria-label=${label} @click=${remove}>${ending ? "Delete" : label}</button>
    </li>`;
  }

  #kept(items: device.Item[]): TemplateResult {
    if (items.length === 0) return html`<p class="hint">No table is kept on this device yet.</p>`;
    const endings = [...new Set(items.map((item) => item.ending))].sort(
      (a, b) => b.length - a.length || a.localeCompare(b),
    );
    return html`<ul class="kept" aria-label="Kept on this device">
      ${this.#row("On this device", items, "Delete all")}
      ${endings.map((ending) => {
        const own = items.filter((item) => item.ending === ending);
        const what = [...new Set(own.map((item) => kinds[item.kind]))].join(", ");
        return this.#row(html`${ending} <small class="hint">${what}</small>`, own, `Delete ${ending}`, ending);
      })}
    </ul>`;
  }

  protected renderWith({ endings }: Catalogue): TemplateResult {
    const items = this.#items;
    if (!items) {
      return html`<div class="form"><p>This browser does not let the page keep tables. Everything else works.</p></div>`;
    }
    return html`<div class="form">
      ${endingSelect(endings, this.#ending, (ending) => void this.#choose(ending))}
      ${this.#action(items)}
      ${this.#problem ? html`<p class="warning problem" role="alert">${this.#problem}</p>` : nothing}
      ${this.#kept(items)}
    </div>`;
  }
}
