// A coach's whole job: she writes a lesson on the board, checks it, and embeds it in her blog.
import { test } from "node:test";
import { pasted, play, shows, snippets } from "../blog.js";
import { learn } from "../teach.js";

test("a reader of another site steps through a rook ending that a coach wrote, and solves it", async (t) => {
  const words = `Cut the king off along a rank. "<b>Then</b>" walk back & take the pawn: ♖. White wins.`;
  const coach = await learn(t, "teach");
  await coach.link("Write a lesson").click();
  await coach.field("Lesson title").fill("Rook against pawn");
  await coach.paste("K7/6k1/7p/8/8/8/8/R7 w - - 0 1");
  await coach.shows(/^White mates in/);
  await coach.button("Start the chapter here").click();
  await coach.field("Comment at the start").fill(words);
  await coach.play("a1a5", "g7g6");
  await coach.field("Comment after").fill("Now keep the win for a move.");
  await coach.field("Exercise").selectOption("win");
  await coach.element.getByRole("spinbutton").fill("1");
  await coach.button("Check against the tables").click();
  await coach.shows("The tables agree.");

  for (const board of await pasted(t, await snippets(coach))) {
    await shows(board, words);
    await board.button("Next").click();
    await board.button("Next").click();
    await shows(board, "Now keep the win");
    await play(board, "a8", "b7");
    await shows(board, "Solved");
  }
});
