// The site around one <maximin-board>. It runs before the element is defined, so that no other position is solved first.
import type { MaximinBoard } from "../maximin.ts";
import { followBoard } from "./history.ts";
import { keepOffline } from "./offline.ts";
import { offerThemes } from "./theme.ts";

const board = document.querySelector("maximin-board") as MaximinBoard;
const query = new URLSearchParams(location.search);

if (query.get("tables")?.trim().toLowerCase() === "off") board.setAttribute("tables", "off");

const variant = query.get("variant")?.trim().toLowerCase() || "chess";
if (variant === "chess") {
  board.setAttribute("fen", query.get("fen") ?? "");
} else {
  const problem = document.getElementById("problem") as HTMLElement;
  problem.textContent = `The link asks for the variant "${variant}", but this site has only chess.`;
  problem.hidden = false;
}

offerThemes(document.getElementById("theme") as HTMLElement);
await customElements.whenDefined("maximin-board");
followBoard(board);
keepOffline(board);

// The board is all there is here, so it also takes the keys that go nowhere else.
addEventListener("keydown", (event) => {
  if (!event.composedPath().includes(board)) board.handleKey(event);
});
