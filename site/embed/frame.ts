// embed.html: one board for a frame, with the attributes that its address gives.
import "../maximin.ts";
import { word } from "../explorer/element.ts";
import { tablesIn } from "../link.ts";
import { unpack } from "../teach/share.ts";

/** An address may not name tables, which would let any link put false values under this site's name. */
const attributes = "mode fen variant orientation panels drawn marks side goal moves lesson src chapter".split(" ");
const schemes = new Map([
  ["dark", "dark"],
  ["auto", "light dark"],
]);

async function board(): Promise<HTMLElement> {
  const query = new URLSearchParams(location.search);
  document.documentElement.style.colorScheme = schemes.get(word(query.get("theme")) ?? "") ?? "light";
  const element = document.createElement("maximin-board");
  for (const name of attributes) {
    const value = query.get(name);
    if (value) element.setAttribute(name, value);
  }
  element.tables = tablesIn(query);
  for (const [name, packed] of new URLSearchParams(location.hash.slice(1))) {
    if (name === "pgn" || name === "drawn") element.setAttribute(name, await unpack(packed));
  }
  return element;
}

const complaint = ({ message }: Error): HTMLElement =>
  Object.assign(document.createElement("p"), { role: "alert", textContent: message });

addEventListener("hashchange", () => location.reload());
void board()
  .catch(complaint)
  .then((element) => document.querySelector("main")?.append(element));
