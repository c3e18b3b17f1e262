import { linkTo, reviewLink } from "../link.ts";
import type { MaximinBoard } from "../maximin.ts";

/** Keeps the links under the verdict on the position that is on show. */
export function offerLinks(board: MaximinBoard): void {
  const offer = (id: string, href: string): HTMLElement =>
    Object.assign(document.getElementById(id) as HTMLElement, { href, hidden: !href });
  board.addEventListener("positionchange", ({ detail: { fen, variant, ending, node } }) => {
    const { source, children } = node.root;
    const pgn = children[0] ? source : "";
    offer("review", reviewLink(pgn)).textContent = pgn ? "Review the game" : "Review a game";
    offer("practise", ending && linkTo({ page: "learn", variant, practice: fen }));
    offer("about", ending && linkTo({ page: "endings", variant, ending })).textContent = `About ${ending}`;
  });
}
