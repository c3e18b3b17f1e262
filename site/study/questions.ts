// The tools that ask about one position.
import { html, nothing, type TemplateResult } from "lit";
import type { Color } from "../board/man.ts";
import type { Screen } from "../kit/screen.ts";
import { capital, colors } from "../kit/words.ts";
import { type Call, Work } from "../stage/work.ts";
import { Desk, exampleButtons, slowWarning } from "./desk.ts";
import type { Sheet } from "./protocol.ts";

interface Example {
  title: string;
  text: string;
  /** How long it takes in a browser with no prebuilt tables, if that is more than a moment. */
  takes?: "seconds" | "minutes";
  banned?: string[];
}

const philidor: Example = { title: "Philidor, 1777", text: "1k6/1r6/2K5/Q7/8/8/8/8 w" };

export abstract class Question {
  protected readonly host: Screen;
  protected abstract readonly lead: string;
  protected abstract readonly action: string;
  protected abstract readonly examples: Example[];
  readonly #desk: Desk;
  readonly #work: Work;
  #text = "";
  #slow = false;

  constructor(host: Screen) {
    this.host = host;
    this.#desk = new Desk(host);
    this.#work = new Work(host, () => host.engine);
  }

  protected abstract answer(call: Call, text: string): Promise<Sheet>;

  /** The tool's own fields. */
  protected fields(): unknown {
    return nothing;
  }

  /** Asks about a position, and puts it in the address. */
  ask(text = this.#text): void {
    [this.#text, this.#slow] = [text, false];
    this.#desk.show(undefined);
    void this.#work.run(this.host.param("variant"), async (call) => {
      const sheet = await this.answer(call, text);
      void this.#desk.present(sheet);
      const [line] = sheet.lines;
      if (this.host.renderRoot.querySelector("input")?.value === text)
        this.host.choose({ fen: line?.fen, variant: line?.variant });
    });
  }

  protected pick(example: Example): void {
    this.host.choose({ variant: undefined });
    [this.#text, this.#slow] = [example.text, example.takes === "minutes"];
    if (this.#slow) this.host.requestUpdate();
    else this.ask();
  }

  render(): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      this.ask();
    };
    return html`<p class="lede">${this.lead}</p>
      <div class="form card">
        <div class="row">
          <input aria-label="Position" placeholder="A FEN, a link or a Starchess position" spellcheck="false" autocapitalize="off"
            autocomplete="off" enterkeyhint="go" .value=${this.#text}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}
            @input=${(event: Event) => {
              this.#text = (event.target as HTMLInputElement).value;
              this.host.requestUpdate();
            }}>
          <button class="primary" @click=${submit}>${this.action}</button>
        </div>
        ${this.fields()}
        ${exampleButtons(this.examples, (example) => this.pick(example))}
        ${this.#slow ? slowWarning(this.action) : nothing}
        ${this.#work.meter("Solving")}${this.#work.alert()}
      </div>
      ${this.#desk.render()}`;
  }
}

export class Zugzwangs extends Question {
  protected readonly lead =
    "Would the side to move rather pass? If it wins anyway, only more slowly, the zugzwang is vital when there is no win without handing the same position to the defender. The way there is the transit.";
  protected readonly action = "Test";
  protected readonly examples: Example[] = [
    { title: "Lasker's triangle", text: "8/2k5/p1P5/P1K5/8/8/8/8 w" },
    philidor,
    { title: "Elkies's B1Z′", text: "8/4pPk1/4P3/6K1/8/8/8/8 w" },
    { title: "Elkies's B1Z", text: "8/4pPk1/4P1p1/6K1/8/8/8/8 w", takes: "minutes" },
    { title: "The trébuchet", text: "8/8/2Kp4/3Pk3/8/8/8/8 w" },
    { title: "A queen's triangle in Starchess", text: "K5,Q15/K7,B2 w" },
  ];

  protected answer(call: Call, text: string): Promise<Sheet> {
    return call("studyZugzwang", { text });
  }
}

export class KeyPositions extends Question {
  protected readonly lead =
    "How far does an idea reach? If a won position were a draw, these wins of its ending would be draws too: the defender can force each of them through it.";
  protected readonly action = "Count";
  protected readonly examples: Example[] = [
    philidor,
    { title: "Kling and Horwitz, 1851", text: "5B2/1n6/1k6/3K4/B7/8/8/8 w", takes: "seconds" },
    { title: "Saavedra's rook", text: "8/2P5/8/8/3r4/8/2K5/k7 w" },
  ];
  #both = true;

  protected override fields(): TemplateResult {
    const toggle = (): void => {
      this.#both = !this.#both;
    };
    return html`<label><input type="checkbox" ?checked=${this.#both} @change=${toggle}>With either side to move</label>`;
  }

  protected answer(call: Call, text: string): Promise<Sheet> {
    return call("studyKey", { text, both: this.#both });
  }
}

const underPromotions = ["rook", "bishop", "knight"];
const up2 = "2K5/6P1/8/7k/5Q2/8/8/7q w";

export class Promotions extends Question {
  protected readonly lead = "Does a win need an under-promotion? Ban some promotions, and see what changes.";
  protected readonly action = "Compare";
  protected readonly examples: Example[] = [
    { title: "Saavedra, with queens only", text: "8/8/1KP5/3r4/8/8/8/k7 w", banned: underPromotions },
    { title: "UP2 without a rook", text: up2, banned: ["rook"], takes: "seconds" },
    { title: "UP2 without a knight", text: up2, banned: ["knight"], takes: "seconds" },
  ];
  #banned: Record<Color, string[]> = { white: underPromotions, black: underPromotions };

  protected override pick(example: Example): void {
    this.#banned = { white: example.banned ?? [], black: [] };
    super.pick(example);
  }

  #toggle(color: Color, role: string): void {
    const roles = this.#banned[color];
    this.#banned[color] = roles.includes(role) ? roles.filter((other) => other !== role) : [...roles, role];
    this.host.requestUpdate();
  }

  protected override fields(): TemplateResult[] {
    return colors.map((color) => {
      const name = `${capital(color)} may not promote to`;
      return html`<div class="row" role="group" aria-label=${name}>
        <span class="caption">${name}</span>
        ${["queen", ...underPromotions].map(
          (role) => html`<label><input type="checkbox" .checked=${this.#banned[color].includes(role)}
            @change=${() => this.#toggle(color, role)}>${role}</label>`,
        )}
      </div>`;
    });
  }

  protected answer(call: Call, text: string): Promise<Sheet> {
    return call("studyBan", { text, banned: this.#banned });
  }
}
