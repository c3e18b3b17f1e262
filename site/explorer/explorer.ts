import type { Engine } from "../engine/engine.ts";
import type { CallOptions } from "../engine/peer.ts";
import type { EngineMethods, LineOptions, Report } from "../engine/protocol.ts";
import { fromRecord, type GameNode } from "./game.ts";
import { type Shown, Valuer } from "./valuer.ts";

/** Work other than valuing the position, such as finding a line. */
interface Job {
  title: string;
  controller: AbortController;
}

/** The options pass on the job's cancellation and show its progress. */
type Work = (options: CallOptions<Report> & { signal: AbortSignal }) => Promise<void>;

interface LoadOptions {
  /** The board and the drawn positions, in place of those in use. */
  variant?: string | undefined;
  drawn?: string[] | undefined;
  /** Takes the reason for a failure, which otherwise becomes the notice. */
  refuse?: (reason: string) => void;
}

interface Listener {
  /** Something that is on show has changed. */
  changed(): void;
  /** Another position is on show. */
  moved(from: GameNode | undefined, to: Shown): void;
  /** Other positions count as drawn. */
  redrawn(): void;
}

/** The pause between the moves of a line that plays itself, in ms. */
const tempo = 700;

/** The state of one board: its game, the position on show and the work under way. It draws nothing. */
export class Explorer {
  shown: Shown | undefined;
  /** The position that was asked for last. It runs a moment ahead of the one on show. */
  node: GameNode | undefined;
  progress: Report["solving"];
  job: Job | undefined;
  /** Why the last request was refused. It lasts until the next position. */
  notice = "";
  metrics = ["dtm", "syzygy"];
  /** The positions that count as drawn: the SP of Chess(SP). */
  drawn: string[] = [];
  /** The address of the prebuilt tables, or "off", in place of the usual ones. */
  tables: string | undefined;
  /** Fires when the board no longer needs the engine. */
  released: AbortSignal = AbortSignal.abort();

  readonly #listener: Listener;
  readonly #valuer = new Valuer(this, (shown) => {
    const from = this.shown?.node;
    this.shown = shown;
    if (from !== shown.node) this.#listener.moved(from, shown);
    this.#listener.changed();
  });
  #autoplay: ReturnType<typeof setInterval> | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get playing(): boolean {
    return this.#autoplay !== undefined;
  }

  /** The engine, which is loaded on first use. */
  async engine(): Promise<Engine> {
    return (await import("../engine/engine.ts")).engineFor(this.tables, this.released);
  }

  /** Calls the engine about the board of the last position, unless the parameters name another. */
  async ask<Name extends keyof EngineMethods>(
    method: Name,
    params: EngineMethods[Name]["params"] & { variant?: string | undefined },
    options?: CallOptions<EngineMethods[Name]["progress"]>,
  ): Promise<EngineMethods[Name]["result"]> {
    const variant = params.variant ?? this.node?.variant;
    return (await this.engine()).call(method, { ...params, variant }, options);
  }

  /**
   * Opens a FEN, EPD, link or PGN, and says whether it could. Unreadable text leaves the board alone. A text that names
   * its own board is read for that, and positions stay drawn only if the game is the same.
   */
  load(text: string, { variant, drawn = this.drawn, refuse }: LoadOptions = {}): Promise<boolean> {
    const before = this.drawn;
    const read: Work = async ({ signal }) => {
      const { game, opensAt, notice, drawn: kept } = await this.ask("read", { text, variant, drawn }, { signal });
      if (this.drawn === before) this.drawn = kept;
      this.goTo(fromRecord(game)[opensAt]);
      this.notice = notice;
    };
    return this.run("", read, refuse);
  }

  /** Adds the line that two strategies play from here, and plays through it as it is found. */
  playLine(lineOptions: LineOptions): Promise<boolean> {
    const start = this.node;
    return this.run("Finding the line", async (options) => {
      if (!start) return;
      let [end, found] = [start, false];
      const advance = (): void => {
        const next = this.node === end ? undefined : this.node?.next;
        if (found && (!next || next === end)) this.pause();
        if (next) this.#show(next);
      };
      const extend = ({ moves = [], ...report }: Report): void => {
        options.onProgress?.(report);
        const begins = end === start && moves.length > 0;
        for (const step of moves) end = end.play(step);
        if (moves.length > 0) end.visit();
        if (!begins) return;
        this.#autoplay = setInterval(advance, tempo);
        advance();
      };
      const params = { fen: start.fen, drawn: this.drawn, ...lineOptions };
      const line = await this.ask("line", params, { ...options, onProgress: extend }).finally(() => {
        found = true;
      });
      this.notice = line.outcome;
    });
  }

  pause(): void {
    clearInterval(this.#autoplay);
    this.#autoplay = undefined;
    this.#listener.changed();
  }

  /** Plays one of the moves of the position on show. */
  play(uci: string): void {
    const step = this.shown?.view.moves.find((move) => move.uci === uci);
    if (step) this.goTo(this.shown?.node.play(step));
  }

  back(): void {
    this.goTo(this.node?.parent);
  }

  /** Steps along the line, or past its end by the best move. */
  forward(): void {
    const best = this.best;
    if (this.node?.next) this.goTo(this.node.next);
    else if (best && this.shown?.node === this.node) this.play(best);
  }

  /** The best move of the position on show, once that is certain. */
  get best(): string | undefined {
    return this.shown?.answer?.best;
  }

  goTo(node: GameNode | undefined): void {
    if (!node) return;
    this.#endJob();
    this.notice = "";
    this.#show(node);
  }

  setMetrics(metrics: string[]): void {
    this.metrics = metrics;
    this.resume();
  }

  /** Changes the game, so the answer on show no longer holds. */
  setDrawn(drawn: string[]): void {
    if (drawn.join() === this.drawn.join()) return;
    this.drawn = drawn;
    // A text that is being read still opens.
    if (this.job?.title || !this.job) this.#endJob();
    this.notice = "";
    this.shown &&= { ...this.shown, answer: undefined, state: "solving" };
    this.resume();
    this.#listener.redrawn();
  }

  /** Stops all work. What has been solved is kept. */
  stop(): void {
    this.#endJob();
    this.#valuer.stop();
    if (this.shown?.state === "solving") this.shown = { ...this.shown, state: "stopped" };
  }

  /** Values the position again, going on from where solving stopped. */
  resume(): void {
    if (this.node) this.#show(this.node);
  }

  tell(notice: string): void {
    this.notice = notice;
    this.#listener.changed();
  }

  /** Runs a job in place of the last one. A failure becomes the notice, unless `refuse` takes it. */
  async run(title: string, work: Work, refuse = (reason: string): void => this.tell(reason)): Promise<boolean> {
    this.#endJob();
    const job = { title, controller: new AbortController() };
    const { signal } = job.controller;
    const onProgress = ({ solving }: Report): void => {
      this.progress = solving ?? this.progress;
      this.#listener.changed();
    };
    this.job = job;
    try {
      await work({ signal, onProgress });
      return true;
    } catch (error) {
      if (!signal.aborted) refuse((error as Error).message);
      return false;
    } finally {
      if (this.job === job) this.job = undefined;
      this.#listener.changed();
    }
  }

  #endJob(): void {
    this.job?.controller.abort();
    this.job = this.progress = undefined;
    this.pause();
  }

  #show(node: GameNode): void {
    this.node = node;
    node.visit();
    void this.#valuer.value(node);
  }
}
