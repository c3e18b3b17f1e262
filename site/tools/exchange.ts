import { html, type TemplateResult } from "lit";
import { offerEmbed, type Subject } from "../embed/offer.ts";
import type { ExplorerBoard } from "../explorer/element.ts";
import type { Explorer } from "../explorer/explorer.ts";
import { type GameNode, toRecord } from "../explorer/game.ts";
import { longPaste } from "../kit/paste.ts";
import { drawnIn, linkWith } from "../link.ts";

/** Text in and out: the paste box and the copy buttons. */
export class Exchange {
  readonly #host: ExplorerBoard;
  readonly #explorer: Explorer;
  readonly #done: () => void;
  #message = "";
  #failed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `done` is called once a text has been read. */
  constructor(host: ExplorerBoard, explorer: Explorer, done: () => void) {
    this.#done = done;
    this.#host = host;
    this.#explorer = explorer;
  }

  get #box(): HTMLTextAreaElement {
    return this.#host.renderRoot.querySelector("textarea") as HTMLTextAreaElement;
  }

  /** A failure stays until the next attempt; other news fade. */
  #say(message: string, failed = false): void {
    clearTimeout(this.#timer);
    [this.#message, this.#failed] = [message, failed];
    if (message && !failed) this.#timer = setTimeout(() => this.#say(""), 2500);
    this.#host.requestUpdate();
  }

  /** Text that cannot be read stays in the box, to be mended. */
  async #open(text = this.#box.value): Promise<void> {
    const box = this.#box;
    if (!text.trim()) return;
    this.#say("");
    // A link of ours may carry positions that count as drawn, and says all about the rules.
    const link = URL.canParse(text) ? new URL(text) : undefined;
    const rules = link?.searchParams.has("fen")
      ? { variant: link.searchParams.get("variant") ?? "chess", drawn: drawnIn(link) }
      : {};
    if (await this.#explorer.load(text, { ...rules, refuse: (reason) => this.#say(reason, true) })) {
      if (box.value === text) box.value = "";
      this.#done();
      this.#host.focus({ preventScroll: true });
    }
  }

  async #copy(what: string, content: string | Promise<string>): Promise<void> {
    let text = "";
    try {
      text = await content;
      await navigator.clipboard.writeText(text);
      this.#say(`${what} copied`);
    } catch (error) {
      if (!text) return this.#say((error as Error).message, true);
      this.#box.value = text;
      this.#box.select();
      this.#say(`The browser refused the clipboard. Copy the ${what} from the box.`, true);
    }
  }

  async #subjects(root: GameNode): Promise<Subject[]> {
    const { fen, variant, orientation } = this.#host;
    const drawn = this.#host.drawn.join("; ");
    const board = { variant, orientation: orientation === "black" ? orientation : undefined };
    const pgn = root.next && (await this.#explorer.ask("pgn", toRecord(root)));
    return [
      { label: "This position", attributes: { ...board, fen, drawn } },
      ...(pgn ? [{ label: "The whole line", attributes: { ...board, pgn, drawn } }] : []),
      { label: "A diagram", attributes: { mode: "diagram", ...board, fen } },
      { label: "An exercise", attributes: { mode: "practice", variant, fen } },
    ];
  }

  #key(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void this.#open();
  }

  render(): TemplateResult {
    const { fen, variant, drawn } = this.#host;
    const root = this.#explorer.shown?.node.root;
    return html`<div class="exchange">
      <div class="row paste">
        <textarea rows="1" aria-label="Paste a FEN, EPD, Lichess link or PGN" placeholder="Paste a FEN, EPD, Lichess link or PGN"
          spellcheck="false" autocapitalize="off" autocomplete="off" enterkeyhint="go"
          @keydown=${(event: KeyboardEvent) => this.#key(event)} @paste=${longPaste((text) => this.#open(text))}
          @input=${(event: InputEvent) => /Paste|Drop/.test(event.inputType) && this.#open()}></textarea>
        <button @click=${() => this.#open()}>Open</button>
      </div>
      <div class="row">
        <button @click=${() => this.#copy("FEN", fen)}>Copy FEN</button>
        <button @click=${() => this.#copy("Link", linkWith({ fen, variant, drawn }))}>Copy link</button>
        <button @click=${() => root && this.#copy("PGN", this.#explorer.ask("pgn", toRecord(root)))}>Copy PGN</button>
        <button @click=${() => root && offerEmbed(() => this.#subjects(root)).catch((error) => this.#say(error.message, true))}>Embed</button>
      </div>
      <p class="reply ${this.#failed ? "loss" : "win"}" aria-live="polite">${this.#message}</p>
    </div>`;
  }
}
