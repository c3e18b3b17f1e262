import { html, type TemplateResult } from "lit";
import type { Gesture, Scene } from "../board/diagram.ts";
import type { Man } from "../board/man.ts";
import type { ReportScreen } from "../endings/report.ts";
import type { Step, View } from "../engine/protocol.ts";
import { Job } from "../kit/job.ts";

/** What a demonstration shows, and what it becomes after a move. */
export interface State {
  scene: Omit<Scene, "moves"> & { moves: Pick<Step, "from" | "to">[] };
  play(from: string, to: string): Promise<State>;
}

/** A piece alone on the board. */
export async function lonePiece(screen: ReportScreen, man: Man): Promise<State> {
  const moves = (await screen.call("report.reach", man)).map((to) => ({ from: man.cell, to }));
  return { scene: { men: [man], moves, shows: man.cell }, play: (_, cell) => lonePiece(screen, { ...man, cell }) };
}

/**
 * A position in which pawns become queens. Given a man to show, White moves on and on, and Black moves only out of check.
 */
export async function position(screen: ReportScreen, fen: string, shows?: string): Promise<State> {
  let view: View = await screen.call("view", { fen });
  if (shows && view.turn === "black" && view.check.length === 0) {
    view = await screen.call("view", { fen: (await screen.call("edit", { fen, turn: "white" })).fen });
  }
  const { men, check, turn } = view;
  const moves = view.moves.filter(({ promotion = "queen" }) => promotion === "queen");
  return {
    scene: { men, moves, shows, highlights: { check } },
    play(from, to) {
      const move = moves.find((one) => one.from === from && one.to === to);
      return position(screen, move?.fen ?? fen, shows && (turn === "white" ? to : shows));
    },
  };
}

/** A diagram to play on, with the marked moves in words. */
export class Demo {
  readonly #screen: ReportScreen;
  readonly #start: () => Promise<State>;
  readonly #state: Job<State>;
  #moved = false;

  constructor(screen: ReportScreen, start: () => Promise<State>) {
    this.#screen = screen;
    this.#start = start;
    this.#state = new Job(screen);
    this.#reset();
  }

  #reset(): void {
    this.#moved = false;
    void this.#state.start(this.#start);
  }

  render(): TemplateResult {
    const state = this.#state.result;
    const { shows, moves = [], highlights } = state?.scene ?? {};
    const targets = moves.filter(({ from }) => from === shows).map(({ to }) => Number(to));
    const words = targets.length > 0 ? `moves to ${targets.sort((a, b) => a - b).join(", ")}` : "has no move";
    const lit = { ...highlights, last: targets.map(String) };
    const gesture = ({ detail }: CustomEvent<Gesture>): void => {
      if (!state || detail.kind !== "move") return;
      this.#moved = true;
      void this.#state.start(() => state.play(detail.from ?? "", detail.to ?? ""));
    };
    return html`<div class="demo">
      <maximin-diagram .scene=${{ variant: this.#screen.variant, men: [], ...state?.scene, highlights: lit }} @gesture=${gesture}></maximin-diagram>
      <button aria-disabled=${!this.#moved} @click=${() => this.#reset()}>Reset</button>
      <p class="hint" aria-live=${this.#moved ? "polite" : "off"}>${shows ? `From ${shows} it ${words}.` : ""}</p>
      ${this.#state.alert()}
    </div>`;
  }
}
