import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { Color } from "../board/man.ts";
import type { Mark } from "../board/marks.ts";
import type { Answer, Step } from "../engine/protocol.ts";
import { iconButton } from "../explorer/icons.ts";
import { drawn, MoveNode } from "../stage/node.ts";
import { moveName, notation } from "../stage/notation.ts";
import { button, define, Stage } from "../stage/stage.ts";
import { type Call, Work } from "../stage/work.ts";
import { Attempt } from "./attempt.ts";
import type { Exercise, Feedback, Grade, Task } from "./protocol.ts";

/** The detail of the `practicemove` event, which follows each move of either side. */
export interface PracticeMove {
  step: Step;
  /** Given for the student's moves. A circle that is slow to find is still called slower here. */
  feedback?: Feedback | undefined;
}

/** The detail of the `exerciseend` event. A student who takes a move back may end an exercise again. */
export interface ExerciseEnd {
  fen: string;
  variant: string;
  exercise: Exercise;
  solved: boolean;
  /** The moves that threw the result away since the start, and the hints and values asked for. */
  mistakes: number;
  hints: number;
}

/** The least wait for a reply, in milliseconds, so that the two moves are seen apart. */
const pause = 350;

const looks: Record<Grade, { tone: string; sign: string; word: string }> = {
  best: { tone: "win", sign: "✓", word: "Good" },
  slower: { tone: "draw", sign: "~", word: "Slower" },
  hastens: { tone: "draw", sign: "~", word: "Weaker" },
  circle: { tone: "cursed", sign: "↻", word: "In a circle" },
  mistake: { tone: "loss", sign: "?", word: "Mistake" },
};

/**
 * `<maximin-practice>`: a position to win or to hold against the tables. It keeps nothing outside itself.
 * Its slots are `head` above the task, `intro` for words about it, and `next` among the buttons once it is solved.
 */
export class Practice extends Stage {
  static override properties = {
    ...Stage.properties,
    fen: {},
    variant: {},
    orientation: {},
    task: { attribute: false },
    book: { attribute: false },
  };

  /** The position, as a FEN or in its board's notation. */
  declare fen: string | undefined;
  /** The board's name. The default is chess. */
  declare variant: string | undefined;
  /** The colour at the bottom. The default is the student's. */
  declare orientation: Color | undefined;
  /** Setting this, the position, the board or the engine starts afresh. */
  declare task: Task | undefined;
  /** A lesson's node for the position, whose line the opponent follows and whose comments it shows. */
  declare book: MoveNode | undefined;

  #attempt = new Attempt("", {});
  /** The position on show: the last, an earlier one, or one of a refutation. */
  #node = this.#attempt.node;
  #refuting = false;
  #hint: { step: Step; whole: boolean } | undefined;
  #revealed = false;
  #answer: Answer | undefined;
  readonly #valuing: Work = new Work(this, () => this.engine);

  /** The exercise that has been set, once the tables have been asked. */
  get exercise(): Exercise | undefined {
    return this.#attempt.exercise;
  }

  /** The FEN of the position on show. */
  get position(): string {
    return this.viewOf(this.#node)?.fen ?? this.#node.fen;
  }

  restart(): void {
    this.#attempt = new Attempt(this.fen ?? "", this.task ?? {}, this.book);
    this.#revealed = false;
    if (this.fen) this.#advance();
    else this.work.stop();
  }

  /** Takes back the student's last move, and the reply to it. */
  takeBack(): void {
    if (!this.#attempt.tried) return;
    this.#attempt.takeBack();
    this.#advance();
  }

  /** Shows which man to move, and at the next call where to. */
  hint(): void {
    const attempt = this.#attempt;
    if (!this.#waiting) return;
    if (this.#hint) {
      this.#hint.whole = true;
      this.requestUpdate();
      return;
    }
    void this.work.run(this.variant, async (call) => {
      this.#hint = { step: await call("practiceHint", { ...attempt.play, move: attempt.bookMove }), whole: false };
      attempt.hints++;
    });
  }

  protected override get keys(): Record<string, () => unknown> {
    return {
      ...this.walkingKeys(this.#node, (node) => this.#show(node)),
      h: () => this.hint(),
      u: () => this.takeBack(),
    };
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if ((["engine", "fen", "variant", "task", "book"] as const).some((name) => changed.has(name))) {
      this.turned = false;
      this.restart();
    }
  }

  /** Whether it is for the student to move on the board. */
  get #waiting(): boolean {
    const { node, status, exercise } = this.#attempt;
    return this.#node === node && status?.end === "" && this.viewOf(node)?.turn === exercise?.student;
  }

  /** Judges, replies and goes on until the student is to move or the exercise has ended. */
  #advance(): void {
    const attempt = this.#attempt;
    this.#hint = undefined;
    this.#refuting = false;
    this.#show(attempt.node);
    void this.work.run(this.variant, async (call, signal) => {
      let circling: Promise<unknown> | undefined;
      for (;;) {
        const paused = new Promise((resolve) => setTimeout(resolve, pause));
        const { turn } = await this.look(call, attempt.node);
        const { play, node } = attempt;
        if ((await attempt.judge(call)) && node.step) {
          // The game waits no longer for this than it would pause anyway. If it fails, the move stays slower.
          circling = attempt.findCircle(call).catch(() => {});
          await Promise.race([circling, paused]);
          signal.throwIfAborted();
          this.emit("practicemove", { step: node.step, feedback: attempt.feedback });
        }
        const { exercise } = attempt;
        if (!exercise) return;
        attempt.status = await call("practiceStatus", { ...play, exercise });
        if (attempt.status.end) this.#ended(exercise, attempt.status.solved);
        if (attempt.status.end || turn === exercise.student) return circling;
        const [step] = await Promise.all([call("practiceReply", { ...play, move: attempt.bookMove }), paused]);
        signal.throwIfAborted();
        attempt.move(step);
        this.#show(attempt.node);
        this.emit("practicemove", { step });
      }
    });
  }

  #ended(exercise: Exercise, solved: boolean): void {
    const { root, mistakes, hints } = this.#attempt;
    this.emit("exerciseend", { fen: root.fen, variant: this.variant || "chess", exercise, solved, mistakes, hints });
  }

  #play(step: Step): void {
    this.#attempt.move(step);
    this.#advance();
  }

  #show(node: MoveNode): void {
    this.#node = node;
    this.#answer = undefined;
    void this.#valuing.run(this.variant, async (call: Call) => {
      await this.look(call, node);
      if (this.#revealed) this.#answer = await call("value", { fen: node.fen, metrics: ["dtm"] });
    });
  }

  #reveal(): void {
    this.#revealed = !this.#revealed;
    if (this.#revealed && !this.#attempt.status?.solved) this.#attempt.hints++;
    this.#show(this.#node);
  }

  /** Hangs the play that punishes a mistake on the end of the game, and steps into it. */
  #refute(): void {
    const { node, play } = this.#attempt;
    void this.work.run(this.variant, async (call) => {
      const steps = await call("practiceRefute", play);
      node.children = [];
      node.extend(steps);
      this.#refuting = true;
      this.#show(node.children[0] ?? node);
    });
  }

  #playOn(): void {
    this.#attempt.playOn();
    this.#advance();
  }

  #board(): TemplateResult {
    const node = this.#node;
    const hint = node === this.#attempt.node ? this.#hint : undefined;
    const tones = new Map(this.#answer?.moves.map(({ uci, tone }) => [uci, tone]));
    // A promotion's destination shows the value of its best piece, and the answer lists that first.
    const order = [...tones.keys()];
    const moves: Mark[] | undefined = this.viewOf(node)
      ?.moves.map((step) => ({ ...step, tone: tones.get(step.uci) }))
      .sort((a, b) => order.indexOf(a.uci) - order.indexOf(b.uci));
    const { arrows, circles } = drawn((this.#attempt.inBook(node) ?? new MoveNode("")).note);
    if (hint?.whole) arrows.push({ ...hint.step, color: "green" });
    else if (hint) circles.push({ cell: hint.step.from, color: "green" });
    const bottom = this.orientation ?? this.exercise?.student ?? this.task?.student;
    const scene = { variant: this.variant, flipped: bottom === "black", moves, arrows, circles };
    return this.board(node, scene, this.#waiting ? (step) => this.#play(step) : undefined);
  }

  #hintWords(): unknown {
    const hint = this.#hint;
    const man = this.viewOf(this.#attempt.node)?.men.find(({ cell }) => cell === hint?.step.from);
    if (!hint || !man) return nothing;
    return html`<p><b>Hint:</b> ${hint.whole ? `play ${hint.step.san}.` : `move the ${man.role} on ${man.cell}.`}</p>`;
  }

  /** What the coach has to say, which a screen reader hears as it changes. */
  #news(): TemplateResult {
    const attempt = this.#attempt;
    const { tried, feedback, status, node, exercise } = attempt;
    const { tone, sign, word } = status?.solved ? { ...looks.best, word: "Solved" } : looks[feedback?.grade ?? "best"];
    const resisted = status?.solved && exercise?.goal === "loss";
    const reply = node.step && node !== tried ? `The reply is ${moveName(node)}. ` : "";
    const comments = [...new Set([tried, node])].map((at) => at?.step && attempt.inBook(at)?.note.text).filter(Boolean);
    const prompt = status?.end
      ? status.text
      : status && this.viewOf(node)?.turn === exercise?.student
        ? `${reply}Your move.`
        : "…";
    const lead = feedback || status?.solved;
    return html`<div class="note ${lead && !resisted ? tone : ""}">
      <div class="news" role="status">
        ${lead ? html`<p class="lead"><span class="badge" aria-hidden="true">${sign}</span>${resisted ? "Game over" : word}</p>` : nothing}
        ${tried && feedback ? html`<p><b>${moveName(tried)}</b> ${feedback.text}</p>` : nothing}
        ${comments.map((text) => html`<p class="prose">${text}</p>`)}
        ${status?.end === "thrown" || (feedback?.grade === "mistake" && status?.over) ? nothing : html`<p class=${lead ? "" : "lead"}>${prompt}</p>`}
        ${this.#hintWords()}
        ${this.#refuting ? html`<p>Step through the refutation with the arrows.</p>` : nothing}
      </div>
      ${this.#choices()}
    </div>`;
  }

  /** What can be done once the exercise has ended. */
  #choices(): unknown {
    const { status, tried } = this.#attempt;
    if (!status?.end) return nothing;
    const again = button("Start again", () => this.restart());
    if (status.solved) {
      return html`<div class="actions"><slot name="next"></slot>${again}
        ${status.over ? nothing : button("Play on", () => this.#playOn())}</div>`;
    }
    return html`<div class="actions">
      ${tried ? button("Try another move", () => this.takeBack(), { primary: true }) : again}
      ${status.over || this.#refuting ? nothing : button("Show why", () => this.#refute())}
    </div>`;
  }

  #values(): unknown {
    const answer = this.#answer;
    if (!this.#revealed || !answer) return nothing;
    const { feedback, tried } = this.#attempt;
    const best = this.viewOf(this.#node)?.moves.find(({ uci }) => uci === answer.best)?.san;
    return html`<div class="note values" aria-live="polite">
      <p><b>${answer.verdict}</b>${answer.clause ? `, ${answer.clause}` : ""}.${best && answer.tone !== "draw" ? ` Best is ${best}.` : ""}</p>
      ${tried && feedback?.better[0] ? html`<p>Better than ${tried.step?.san}: ${feedback.better.slice(0, 4).join(", ")}.</p>` : nothing}
      ${this.#waiting ? html`<p class="aside">Pick up a man to see the result of each of its moves.</p>` : nothing}
    </div>`;
  }

  #controls(): TemplateResult {
    const attempt = this.#attempt;
    const go = (node: MoveNode): void => this.#show(node);
    if (this.#refuting || this.#node !== attempt.node) return this.walkingButtons(this.#node, go);
    return html`${button(this.#hint ? "Show move" : "Hint", () => this.hint(), { enabled: this.#waiting && !this.#hint?.whole })}
      ${button("Take back", () => this.takeBack(), { enabled: !!attempt.tried })}
      <button class="action" aria-pressed=${this.#revealed} @click=${() => this.#reveal()}>Values</button>
      ${iconButton("start", "Back to the start", () => this.restart(), !!attempt.node.parent)}`;
  }

  protected override render(): TemplateResult {
    const { exercise, status, root } = this.#attempt;
    const played = status?.played ?? Math.floor(this.#attempt.play.moves.length / 2);
    const meter = exercise && exercise.moves > 1 && status?.end !== "thrown";
    return this.frame("Practice", {
      head: html`<slot name="head"></slot><p class="title">${exercise?.text ?? (this.work.failure ? "No exercise" : "Setting up…")}</p>`,
      board: this.#board(),
      controls: this.#controls(),
      side: html`${exercise ? this.#news() : nothing}
        ${meter ? html`<progress class="meter" aria-label="Moves played" max=${exercise.moves} value=${played}></progress>` : nothing}
        <slot name="intro"></slot>
        ${this.work.render()}${this.work.failure ? nothing : this.#valuing.render()}${this.#values()}
        ${notation(root, this.#node, (node) => this.#show(node))}`,
    });
  }
}

define("maximin-practice", Practice);

declare global {
  interface HTMLElementTagNameMap {
    "maximin-practice": Practice;
  }
  interface HTMLElementEventMap {
    practicemove: CustomEvent<PracticeMove>;
    exerciseend: CustomEvent<ExerciseEnd>;
  }
}
