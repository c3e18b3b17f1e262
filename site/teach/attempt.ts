import type { Step } from "../engine/protocol.ts";
import { MoveNode } from "../stage/node.ts";
import type { Call } from "../stage/work.ts";
import type { Exercise, Feedback, Grade, Play, Status, Task } from "./protocol.ts";

/** The marks that a graded move gets in the notation: ? and ?!. */
const glyphs: Partial<Record<Grade, number[]>> = { mistake: [2], circle: [6] };

/** One go at an exercise: the moves so far, and what the coach has said about them. */
export class Attempt {
  readonly root: MoveNode;
  readonly #task: Task;
  readonly #book: MoveNode | undefined;
  /** The last position. */
  node: MoveNode;
  exercise: Exercise | undefined;
  /** That of the last position, once it is known. */
  status: Status | undefined;
  mistakes = 0;
  /** Counts hints, and looks at the values. */
  hints = 0;
  readonly #feedback = new WeakMap<MoveNode, Feedback>();

  /** `book` is a lesson's own line from the position, which the opponent and the hints follow while it is sound. */
  constructor(fen: string, task: Task, book?: MoveNode) {
    this.root = this.node = new MoveNode(fen);
    this.#task = task;
    this.#book = book;
  }

  get play(): Play {
    return { fen: this.root.fen, moves: this.node.path.reverse().flatMap((node) => node.step?.uci ?? []) };
  }

  /** The student's last move. */
  get tried(): MoveNode | undefined {
    return this.node.path.find((node) => node.step && node.step.color === this.exercise?.student);
  }

  get feedback(): Feedback | undefined {
    return this.tried && this.#feedback.get(this.tried);
  }

  /** The lesson's node for a position of this game, if its line has been followed so far. */
  inBook(node: MoveNode | undefined): MoveNode | undefined {
    const moves = node?.path.reverse().flatMap(({ step }) => step?.uci ?? []);
    return moves?.reduce((at, uci) => at?.child(uci), this.#book);
  }

  /** The move that the lesson would play next. */
  get bookMove(): string | undefined {
    return this.inBook(this.node)?.children[0]?.step?.uci;
  }

  move(step: Step): void {
    this.node = this.node.add(step);
    this.status = undefined;
  }

  /** Takes back the student's last move, and the reply to it. */
  takeBack(): void {
    this.node = this.tried?.parent ?? this.node;
    this.node.children = [];
    this.status = undefined;
  }

  /** Lifts the limits that ended the exercise. */
  playOn(): void {
    if (this.exercise) this.exercise = { ...this.exercise, moves: 0, toEnd: true };
    this.status = undefined;
  }

  /** Asks what is not yet known about the last position. It gives the feedback on a move that it has just judged. */
  async judge(call: Call): Promise<Feedback | undefined> {
    this.exercise ??= await call("practiceStart", { fen: this.root.fen, task: this.#task });
    const { node } = this;
    return node === this.tried && !this.#feedback.has(node) ? this.#grade(call, node, false) : undefined;
  }

  /** Asks whether the last move, if it was slower, goes round in a circle. Over a network that can take seconds. */
  async findCircle(call: Call): Promise<void> {
    if (this.node === this.tried && this.feedback?.grade === "slower") await this.#grade(call, this.node, true);
  }

  async #grade(call: Call, node: MoveNode, circles: boolean): Promise<Feedback> {
    const { fen, moves } = this.play;
    const feedback = await call("practiceJudge", { fen, moves: moves.slice(0, -1), move: moves.at(-1) ?? "", circles });
    this.#feedback.set(node, feedback);
    node.note.glyphs = glyphs[feedback.grade] ?? [];
    if (feedback.grade === "mistake") this.mistakes++;
    return feedback;
  }
}
