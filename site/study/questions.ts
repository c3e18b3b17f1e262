// The tools that ask about one position.
import { html, nothing, type TemplateResult } from "lit";
import type { Color } from "../board/man.ts";
import type { Engine } from "../engine/engine.ts";
import type { CallOptions } from "../engine/peer.ts";
import type { Report } from "../engine/protocol.ts";
import { linkWith } from "../link.ts";
import type { Screen } from "../page/screen.ts";
import { Desk } from "./desk.ts";
import type { Sheet } from "./protocol.ts";

interface Example {
  name: string;
  text: string;
  /** How long it takes in a browser with no prebuilt tables, if that is more than a moment. */
  takes?: "seconds" | "minutes";
  banned?: string[];
}

interface Asked {
  text: string;
  variant: string | undefined;
}

const philidor: Example = { name: "Philidor, 1777", text: "1k6/1r6/2K5/Q7/8/8/8/8 w" };

export abstract class Question {
  protected readonly desk: Desk;
  protected abstract readonly lead: string;
  protected abstract readonly action: string;
  protected abstract readonly examples: Example[];
  #text = "";
  #slow = false;

  constructor(host: Screen) {
    this.desk = new Desk(host);
  }

  protected abstract call(engine: Engine, asked: Asked, options: CallOptions<Report>): Promise<Sheet>;

  /** The tool's own fields. */
  protected fields(): unknown {
    return nothing;
  }

  /** Asks about a position, and puts it in the address. */
  ask(text = this.#text): void {
    [this.#text, this.#slow] = [text, false];
    const variant = this.desk.host.query.get("variant") ?? undefined;
    this.desk.show(undefined);
    void this.desk.run(async (engine, options) => {
      const sheet = await this.call(engine, { text, variant }, options);
      this.desk.show(sheet);
      const [line] = sheet.lines;
      if (this.desk.host.renderRoot.querySelector("input")?.value === text) {
        history.replaceState(history.state, "", linkWith({ fen: line?.fen, variant: line?.variant }));
      }
    });
  }

  protected pick(example: Example): void {
    history.replaceState(history.state, "", linkWith({ variant: undefined }));
    [this.#text, this.#slow] = [example.text, example.takes === "minutes"];
    if (this.#slow) this.desk.host.requestUpdate();
    else this.ask();
  }

  render(): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      this.ask();
    };
    return html`<p class="lead">${this.lead}</p>
      <div class="form card">
        <div class="row">
          <input aria-label="Position" placeholder="A FEN, a link or a Starchess position" spellcheck="false" autocapitalize="off"
            autocomplete="off" enterkeyhint="go" .value=${this.#text}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}
            @input=${(event: Event) => {
              this.#text = (event.target as HTMLInputElement).value;
              this.desk.host.requestUpdate();
            }}>
          <button class="primary" @click=${submit}>${this.action}</button>
        </div>
        ${this.fields()}
        <div class="row" role="group" aria-label="Examples">
          <span class="hint">Examples</span>
          ${this.examples.map(
            (example) =>
              html`<button @click=${() => this.pick(example)}>${example.name}${example.takes ? html` <small>(${example.takes})</small>` : nothing}</button>`,
          )}
        </div>
        ${this.#slow ? html`<p class="warning" role="alert">This position has six men, and takes some minutes to solve in a browser. Press ${this.action} to start.</p>` : nothing}
        ${this.desk.renderWork()}
      </div>
      ${this.desk.renderSheet()}`;
  }
}

export class Zugzwangs extends Question {
  protected readonly lead =
    "Would the side to move rather pass? If it wins anyway, only more slowly, the zugzwang is vital when there is no win without handing the same position to the defender. The way there is the transit.";
  protected readonly action = "Test";
  protected readonly examples: Example[] = [
    { name: "Lasker's triangle", text: "8/2k5/p1P5/P1K5/8/8/8/8 w" },
    philidor,
    { name: "Elkies's B1Z′", text: "8/4pPk1/4P3/6K1/8/8/8/8 w" },
    { name: "Elkies's B1Z", text: "8/4pPk1/4P1p1/6K1/8/8/8/8 w", takes: "minutes" },
    { name: "The trébuchet", text: "8/8/2Kp4/3Pk3/8/8/8/8 w" },
    { name: "A queen's triangle in Starchess", text: "K5,Q15/K7,B2 w" },
  ];

  protected call(engine: Engine, asked: Asked, options: CallOptions<Report>): Promise<Sheet> {
    return engine.call("studyZugzwang", asked, options);
  }
}

export class KeyPositions extends Question {
  protected readonly lead =
    "How far does an idea reach? If a won position were a draw, these wins of its ending would be draws too: the defender can force each of them through it.";
  protected readonly action = "Count";
  protected readonly examples: Example[] = [
    philidor,
    { name: "Kling and Horwitz, 1851", text: "5B2/1n6/1k6/3K4/B7/8/8/8 w", takes: "seconds" },
    { name: "Saavedra's rook", text: "8/2P5/8/8/3r4/8/2K5/k7 w" },
  ];
  #both = true;

  protected override fields(): TemplateResult {
    const toggle = (): void => {
      this.#both = !this.#both;
    };
    return html`<label><input type="checkbox" ?checked=${this.#both} @change=${toggle}>With either side to move</label>`;
  }

  protected call(engine: Engine, asked: Asked, options: CallOptions<Report>): Promise<Sheet> {
    return engine.call("studyKey", { ...asked, both: this.#both }, options);
  }
}

const underPromotions = ["rook", "bishop", "knight"];
const up2 = "2K5/6P1/8/7k/5Q2/8/8/7q w";

export class Promotions extends Question {
  protected readonly lead = "Does a win need an under-promotion? Ban some promotions, and see what changes.";
  protected readonly action = "Compare";
  protected readonly examples: Example[] = [
    { name: "Saavedra, with queens only", text: "8/8/1KP5/3r4/8/8/8/k7 w", banned: underPromotions },
    { name: "UP2 without a rook", text: up2, banned: ["rook"], takes: "seconds" },
    { name: "UP2 without a knight", text: up2, banned: ["knight"], takes: "seconds" },
  ];
  #banned: Record<Color, string[]> = { white: underPromotions, black: underPromotions };

  protected override pick(example: Example): void {
    this.#banned = { white: example.banned ?? [], black: [] };
    super.pick(example);
  }

  #toggle(color: Color, role: string): void {
    const roles = this.#banned[color];
    this.#banned[color] = roles.includes(role) ? roles.filter((other) => other !== role) : [...roles, role];
    this.desk.host.requestUpdate();
  }

  protected override fields(): TemplateResult[] {
    return (["white", "black"] as const).map((color) => {
      const name = `${color === "white" ? "White" : "Black"} may not promote to`;
      return html`<div class="row" role="group" aria-label=${name}>
        <span class="caption">${name}</span>
        ${["queen", ...underPromotions].map(
          (role) => html`<label><input type="checkbox" .checked=${this.#banned[color].includes(role)}
            @change=${() => this.#toggle(color, role)}>${role}</label>`,
        )}
      </div>`;
    });
  }

  protected call(engine: Engine, asked: Asked, options: CallOptions<Report>): Promise<Sheet> {
    return engine.call("studyBan", { ...asked, banned: this.#banned }, options);
  }
}
