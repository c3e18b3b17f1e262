// What the tests of the teaching screen share.
import { readFile } from "node:fs/promises";
import { Board, eventually, open } from "./site.js";

/** The teaching screen, as a user works it. */
class Learner extends Board {
  constructor(page) {
    super(page, page.locator("maximin-screen"));
  }

  link = (name) => this.element.getByRole("link", { name });
  field = (name) => this.element.getByLabel(name);
  news = async () => (await this.element.locator(".news[role=status]").innerText()).replace(/\s+/g, " ");
  hears = (words) => eventually(this.news, words);
  shows = (words) => this.element.getByText(words).first().waitFor();
  men = () => this.text(".board > .unseen");

  /** Plays moves such as "e2e4" by two taps, each once the board takes it. */
  async play(...moves) {
    for (const move of moves) {
      const [from, to] = move.includes("-") ? move.split("-") : [move.slice(0, 2), move.slice(2)];
      await this.cell(from).and(this.page.locator(".movable")).click();
      await this.cell(to).click();
    }
  }

  /** Turns to another address of the screen as its links do, which keeps the engine. */
  go = (query) =>
    this.page.evaluate((query) => {
      history.pushState(null, "", `?page=learn&tables=off&${query}`);
      dispatchEvent(new PopStateEvent("popstate"));
    }, query);

  /** Presses a button, and gives the text of the file that it saves. */
  async saved(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return readFile(await download.path(), "utf8");
  }

  choose = (label, text) =>
    this.field(label).setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });

  async copied(name) {
    await this.button(name).click();
    await this.shows("is copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

export const learn = async (t, query = "", options = {}) =>
  new Learner((await open(t, `?page=learn&tables=off&${query}`, { reducedMotion: "reduce", ...options })).page);
