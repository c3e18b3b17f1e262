import { linkTo } from "../link.ts";
import type { MaximinBoard } from "../maximin.ts";

/** Keeps the links under the verdict on the position that is on show. */
export function offerLinks(board: MaximinBoard): void {
  const [practise, about] = ["practise", "about"].map((id) => document.getElementById(id)) as [
    HTMLAnchorElement,
    HTMLAnchorElement,
  ];
  board.addEventListener("positionchange", ({ detail: { fen, variant, ending } }) => {
    practise.href = linkTo({ page: "learn", variant, practice: fen });
    about.href = linkTo({ page: "endings", variant, ending });
    about.textContent = `About ${ending}`;
    practise.hidden = about.hidden = !ending;
  });
}
