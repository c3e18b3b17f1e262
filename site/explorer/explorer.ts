import type { Engine } from "../engine/engine.ts";
import type { Answer, Edit, EngineMethods, LineOptions, Report, View } from "../engine/protocol.ts";
import { fromRecord, GameNode } from "./game.ts";

/** A position on show and what is known about it. Its parts always belong together. */
export interface Shown {
  node: GameNode;
  view: View;
  answer: Answer | undefined;
  /** Whether the answer is whole, on its way, or given up. */
  state: "solved" | "solving" | "stopped" | "failed";
  /** Why solving failed. */
  failure?: string;
}

/** Work other than valuing the position, such as finding a line. */
interface Job {
  title: string;
  controller: AbortController;
}

type Work = (engine: Engine, signal: AbortSignal) => Promise<void>;

interface Listener {
  /** Something that is on show has changed. */
  changed(): void;
  /** Another position is on show. */
  moved(from: GameNode | undefined, to: Shown): void;
}

/** How long a new position waits for its values, in ms, so that known ones appear with it and nothing flickers. */
const patience = 60;
/** The pause between the moves of a line that plays itself, in ms. */
const tempo = 700;
/** As in wasm/program/ahead.go. */
const pliesAhead = 3;

/** The state of one board: its game, the position on show and the work under way. It draws nothing. */
export class Explorer {
  shown: Shown | undefined;
  progress: Report["solving"];
  job: Job | undefined;
  /** Why the last request was refused. It lasts until the next position. */
  notice = "";
  metrics = ["dtm", "syzygy"];
  /** The address of the prebuilt tables, or "off", in place of the usual ones. */
  tables: string | undefined;

  readonly #listener: Listener;
  /** The position that was asked for last. It runs a moment ahead of the one on show. */
  #node: GameNode | undefined;
  #valuing = new AbortController();
  #prefetching = new AbortController();
  #autoplay: ReturnType<typeof setInterval> | undefined;
  #edits: Promise<unknown> = Promise.resolve();

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get playing(): boolean {
    return this.#autoplay !== undefined;
  }

  /** The engine, which is loaded on first use. */
  async engine(): Promise<Engine> {
    return (await import("../engine/engine.ts")).engineFor(this.tables);
  }

  async ask<Name extends keyof EngineMethods>(
    method: Name,
    params: EngineMethods[Name]["params"],
  ): Promise<EngineMethods[Name]["result"]> {
    return (await this.engine()).call(method, params);
  }

  /** Opens a FEN, EPD, link or PGN, and says whether it could. Unreadable text leaves the board alone. */
  load(text: string, refuse?: (reason: string) => void): Promise<boolean> {
    const read: Work = async (engine, signal) => {
      const { game, opensAt, notice } = await engine.call("read", { text }, { signal });
      this.goTo(fromRecord(game)[opensAt]);
      this.notice = notice;
    };
    return this.#run("", read, refuse);
  }

  /** Starts a new game from an edited position. Edits apply in turn, however fast they come. */
  edit(edit: Edit): void {
    this.#edits = this.#edits.then(() =>
      this.#run("", async (engine, signal) => {
        this.goTo(new GameNode(await engine.call("edit", { fen: this.#node?.fen ?? "", ...edit }, { signal })));
      }),
    );
  }

  /** Opens an ending's longest win, or a random position of it. */
  pick(ending: string, longest: boolean): Promise<boolean> {
    if (longest) this.stop();
    return this.#run(longest ? `Finding the longest win in ${ending}` : "", async (engine, signal) => {
      const options = { signal, onProgress: (report: Report) => this.#report(report) };
      this.goTo(new GameNode(await engine.call(longest ? "longest" : "random", { ending }, options)));
    });
  }

  /** Adds the line that two strategies play from here, and plays through it. */
  playLine(lineOptions: LineOptions): Promise<boolean> {
    const start = this.#node;
    return this.#run("Finding the line", async (engine, signal) => {
      if (!start) return;
      const options = { signal, onProgress: (report: Report) => this.#report(report) };
      const line = await engine.call("line", { fen: start.fen, ...lineOptions }, options);
      const end = line.moves.reduce((node, step) => node.play(step), start);
      end.visit();
      this.notice = line.outcome;
      if (end === start) return;
      const advance = (): void => {
        const next = this.#node?.next;
        if (!next || next === end) this.pause();
        if (next) void this.#show(next);
      };
      this.#autoplay = setInterval(advance, tempo);
      advance();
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
    this.goTo(this.#node?.parent);
  }

  /** Steps along the line, or past its end by the best move. */
  forward(): void {
    const best = this.best;
    if (this.#node?.next) this.goTo(this.#node.next);
    else if (best && this.shown?.node === this.#node) this.play(best);
  }

  /** The best move of the position on show, once that is certain. */
  get best(): string | undefined {
    return this.shown?.answer?.best;
  }

  goTo(node: GameNode | undefined): void {
    if (!node) return;
    this.#endJob();
    this.notice = "";
    void this.#show(node);
  }

  setMetrics(metrics: string[]): void {
    this.metrics = metrics;
    this.resume();
  }

  /** Stops all work. What has been solved is kept. */
  stop(): void {
    this.#endJob();
    this.#valuing.abort();
    this.#prefetching.abort();
    if (this.shown?.state === "solving") this.shown = { ...this.shown, state: "stopped" };
  }

  /** Values the position again, going on from where solving stopped. */
  resume(): void {
    if (this.#node) void this.#show(this.#node);
  }

  tell(notice: string): void {
    this.notice = notice;
    this.#listener.changed();
  }

  #endJob(): void {
    this.job?.controller.abort();
    this.job = this.progress = undefined;
    this.pause();
  }

  #report({ solving }: Report): void {
    this.progress = solving ?? this.progress;
    this.#listener.changed();
  }

  /** Runs a job in place of the last one. A failure becomes the notice, unless `refuse` takes it. */
  async #run(title: string, work: Work, refuse = (reason: string): void => this.tell(reason)): Promise<boolean> {
    this.#endJob();
    const job = { title, controller: new AbortController() };
    const { signal } = job.controller;
    this.job = job;
    try {
      await work(await this.engine(), signal);
      return true;
    } catch (error) {
      if (!signal.aborted) refuse((error as Error).message);
      return false;
    } finally {
      if (this.job === job) this.job = undefined;
      this.#listener.changed();
    }
  }

  /** Reads ahead along the line. That goes on through the next move, whose answer may be waiting for it. */
  #prefetch(engine: Engine, node: GameNode): void {
    this.#prefetching.abort();
    this.#prefetching = new AbortController();
    const fens: string[] = [];
    for (let at: GameNode | undefined = node; at && fens.length <= pliesAhead; at = at.next) fens.push(at.fen);
    // A failure shows if the user gets there.
    engine.call("prefetch", { fens }, { signal: this.#prefetching.signal }).catch(() => {});
  }

  async #show(node: GameNode): Promise<void> {
    this.#valuing.abort();
    this.#valuing = new AbortController();
    const { signal } = this.#valuing;
    this.#node = node;
    this.progress = undefined;
    node.visit();

    let shown: Shown | undefined;
    let due = false;
    const update = (change: Partial<Shown>): void => {
      if (!shown || signal.aborted) return;
      shown = { ...shown, ...change };
      if (!due && shown.state === "solving") return;
      const from = this.shown?.node;
      this.shown = shown;
      if (from !== node) this.#listener.moved(from, shown);
      this.#listener.changed();
    };
    const timer = setTimeout(() => {
      due = true;
      update({});
    }, patience);

    try {
      const engine = await this.engine();
      const again = this.shown?.node === node ? this.shown : undefined;
      const view = again?.view ?? (await engine.call("view", { fen: node.fen }, { signal }));
      shown = { node, view, answer: again?.answer, state: "solving" };
      if (view.faults.length > 0) return update({ state: "solved" });
      update({});
      const onProgress = ({ answer, solving }: Report): void => {
        this.progress = solving ?? this.progress;
        update(answer ? { answer } : {});
      };
      const answer = await engine.call("value", { fen: node.fen, metrics: this.metrics }, { signal, onProgress });
      update({ answer, state: "solved" });
      if (!signal.aborted && !answer.trouble) this.#prefetch(engine, node);
    } catch (error) {
      const { message } = error as Error;
      if (shown) update({ state: "failed", failure: message });
      else if (!signal.aborted) this.tell(message);
    } finally {
      clearTimeout(timer);
    }
  }
}
