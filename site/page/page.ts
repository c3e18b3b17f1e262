// The site: its header, and the explorer or the screen that the address names.
import "../maximin.ts";
import type { Screen } from "../kit/screen.ts";
import { drawnIn, linkTo, tablesIn } from "../link.ts";
import type { MaximinBoard } from "../maximin.ts";
import { followBoard } from "./history.ts";
import { keepOffline } from "./offline.ts";
import { offerLinks } from "./related.ts";
import { offerThemes } from "./theme.ts";

/** By the value of `?page=`: the title, the page whose link in the header is current, and the code. */
const screens = new Map<string, [string, string, () => Promise<{ default: typeof Screen }>]>([
  ["learn", ["Learn", "learn", () => import("../teach/screen.ts")]],
  ["studies", ["Studies", "studies", () => import("../study/screen.ts")]],
  ["endings", ["Endings", "endings", () => import("../endings/screen.ts")]],
  ["starchess", ["Starchess", "starchess", () => import("../starchess/screen.ts")]],
  ["gallery", ["Vital zugzwangs", "starchess", () => import("../starchess/gallery.ts")]],
]);

const board = document.querySelector("maximin-board") as MaximinBoard;
const query = new URLSearchParams(location.search);
const page = query.get("page")?.trim().toLowerCase() ?? "";
const screen = screens.get(page);

function complain(text: string): void {
  const problem = document.getElementById("problem") as HTMLElement;
  problem.textContent = text;
  problem.hidden = false;
}

/** The board reads its attributes only once this script has run, so no other position is solved first. */
function explore(): void {
  if (tablesIn(query)) board.setAttribute("tables", "off");
  board.setAttribute("variant", query.get("variant") ?? "");
  board.setAttribute("fen", query.get("fen") ?? "");
  board.drawn = drawnIn(location);
  followBoard(board);
  offerLinks(board);
  board.addEventListener("positionchange", keepOffline, { once: true });
  // The board is all there is here, so it also takes the keys that go nowhere else.
  addEventListener("keydown", (event) => {
    if (!event.composedPath().includes(board)) board.handleKey(event);
  });
}

offerThemes(document.getElementById("theme") as HTMLElement);
for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
  const target = new URL(link.href).searchParams.get("page") ?? "";
  link.href = linkTo({ page: target });
  if (target === (screen?.[1] ?? "")) link.ariaCurrent = "page";
}

if (screen) {
  const [title, , load] = screen;
  document.title = `${title} · maximin`;
  document.querySelector(".keys")?.replaceChildren();
  board.replaceWith(document.createElement("maximin-screen"));
  load().then(
    (module) => customElements.define("maximin-screen", module.default),
    () => complain("This page could not be loaded. Check the connection and try again."),
  );
  keepOffline();
} else {
  if (page) complain(`The link asks for the page "${page}", which this site does not have.`);
  explore();
}
