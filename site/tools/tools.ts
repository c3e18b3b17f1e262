import { html, nothing, type TemplateResult } from "lit";
import type { Gesture, Scene } from "../board/diagram.ts";
import { pieceName } from "../board/man.ts";
import type { ExplorerBoard } from "../explorer/element.ts";
import type { Explorer } from "../explorer/explorer.ts";
import { GameNode } from "../explorer/game.ts";
import { iconButton } from "../explorer/icons.ts";
import { tabList } from "../kit/controls.ts";
import forms from "../kit/forms.css";
import job from "../kit/job.css";
import { grouped } from "../kit/words.ts";
import { Duel } from "./duel.ts";
import { edit } from "./edit.ts";
import { Editor } from "./editor.ts";
import { Endings } from "./endings.ts";
import { Exchange } from "./exchange.ts";
import { MetricChoice } from "./metric-choice.ts";
import { Offline } from "./offline.ts";
import type { Panel } from "./panel.ts";
import { ResultMap } from "./result-map.ts";
import styles from "./tools.css";
import { Unmoves } from "./unmoves.ts";
import { WhatIf } from "./what-if.ts";

const mainTabs = ["Moves", "Un-moves", "Map", "What if", "Set up", "More"] as const;
const moreTabs = ["Endings", "Metrics", "Strategies", "Offline"] as const;
type MoreTab = (typeof moreTabs)[number];
type Tab = Exclude<(typeof mainTabs)[number], "More"> | MoreTab;

/** The parts of the board that only the whole site needs, as tabs beside the move list. */
export class Tools {
  readonly #host: ExplorerBoard;
  readonly #explorer: Explorer;
  readonly #panels: Record<Exclude<Tab, "Moves">, Panel> & { "Un-moves": Unmoves; Map: ResultMap; "What if": WhatIf };
  readonly #exchange: Exchange;
  #tab: Tab = "Moves";
  #more: MoreTab = "Endings";
  /** The positions before and after the last null move, so that a second one returns to the game. */
  #passed: [GameNode, GameNode] | undefined;

  constructor(host: ExplorerBoard, explorer: Explorer) {
    this.#host = host;
    this.#explorer = explorer;
    const done = (): void => this.open("Moves");
    this.#panels = {
      "Un-moves": new Unmoves(host, explorer),
      Map: new ResultMap(host, explorer),
      "What if": new WhatIf(host, explorer),
      "Set up": new Editor(host, explorer),
      Endings: new Endings(host, explorer, done),
      Metrics: new MetricChoice(host, explorer),
      Strategies: new Duel(host, explorer),
      Offline: new Offline(host, explorer),
    };
    this.#exchange = new Exchange(host, explorer, done);
    host.shadowRoot?.adoptedStyleSheets.push(
      ...[forms, job, styles].map(({ styleSheet }) => styleSheet as CSSStyleSheet),
    );
  }

  get #panel(): Panel | undefined {
    return this.#tab === "Moves" ? undefined : this.#panels[this.#tab];
  }

  /** The moves that go round in a circle, where the user has asked for them. */
  get circles(): string[] | undefined {
    return this.#panels["What if"].circles;
  }

  /** Asks whatever the position on show raises, and drops what it no longer does. The host calls it before it draws. */
  follow(): void {
    const tab = this.#host.isConnected && this.#tab;
    this.#panels["Un-moves"].follow(tab === "Un-moves");
    this.#panels["What if"].follow(tab === "What if");
    this.#panels.Map.follow();
  }

  /** What the tools change about the board. */
  scene(scene: Scene): Scene {
    const { man, spots } = this.#panels.Map;
    const own = this.#panel?.scene?.();
    const circling =
      own || scene.arrows?.length
        ? []
        : this.#explorer.shown?.view.moves.filter(({ uci }) => this.circles?.includes(uci));
    return {
      ...scene,
      map: spots,
      circles: man ? [{ cell: man.cell, color: "blue" }] : [],
      arrows: [
        ...(scene.arrows ?? []),
        ...(circling ?? []).map(({ from, to }) => ({ from, to, color: "yellow" as const })),
      ],
      ...own,
    };
  }

  /** Says whether a tool has taken the gesture. */
  apply(gesture: Gesture): boolean {
    this.#panel?.apply?.(gesture);
    return !!this.#panel?.apply;
  }

  /** Opens the editor if the position on show is illegal. The map has a use for such a position too. */
  offerRepair(): void {
    if (this.#explorer.shown?.view.faults.length && this.#tab !== "Map") this.open("Set up");
  }

  open(tab: Tab): void {
    this.#tab = tab;
    this.#more = moreTabs.find((one) => one === tab) ?? this.#more;
    this.#host.requestUpdate();
    this.#panel?.prepare?.().catch((error: Error) => this.#explorer.tell(error.message));
  }

  /** Plays the null move. */
  pass(): void {
    const explorer = this.#explorer;
    const { node } = explorer;
    if (!node) return;
    if (this.#passed?.[1] === node) {
      explorer.goTo(this.#passed[0]);
      return;
    }
    void explorer.run("", async ({ signal }) => {
      this.#passed = [node, new GameNode(await explorer.ask("pass", { fen: node.fen }, { signal }), node.variant)];
      explorer.goTo(this.#passed[1]);
    });
  }

  passButton(): TemplateResult {
    const view = this.#explorer.shown?.view;
    return iconButton(
      "pass",
      "Pass: the other side to move",
      () => this.pass(),
      view?.faults.length === 0 && view.check.length === 0,
    );
  }

  /** What is switched on, each with a way to switch it off. */
  #modes(): unknown {
    const explorer = this.#explorer;
    const { Map: map, "What if": whatIf } = this.#panels;
    const { length } = explorer.drawn;
    const stopCircling = (): void => {
      whatIf.circling = false;
      this.#host.requestUpdate();
    };
    const modes: [unknown, string, () => unknown][] = [
      [
        length,
        `${grouped(length)} ${length === 1 ? "position counts" : "positions count"} as drawn`,
        () => explorer.setDrawn([]),
      ],
      [explorer.shown?.view.banned, "Promotions forbidden", () => edit(explorer, { unban: true })],
      [whatIf.circling, "Circles marked", stopCircling],
      [map.man && this.#tab !== "Map", `Map of the ${map.man && pieceName(map.man)}`, () => map.pick(undefined)],
    ];
    const on = modes.filter(([isOn]) => isOn);
    if (on.length === 0) return nothing;
    return html`<div class="modes">
      ${on.map(([, text, end]) => html`<button aria-label="${text}: turn off" @click=${end}>${text} <span aria-hidden="true">×</span></button>`)}
      ${whatIf.status}
    </div>`;
  }

  panels(moves: TemplateResult): TemplateResult {
    const tab = this.#tab;
    const inMore = tab === this.#more;
    return html`${tabList("Tools", mainTabs, inMore ? "More" : tab, (one) => this.open(one === "More" ? this.#more : (one as Tab)))}
      ${inMore ? tabList("More tools", moreTabs, this.#more, (one) => this.open(one)) : nothing}
      <div class="panel" role="tabpanel" aria-label=${tab}>${this.#panel?.render() ?? moves}</div>
      ${this.#modes()}`;
  }

  exchange(): TemplateResult {
    return this.#exchange.render();
  }
}
