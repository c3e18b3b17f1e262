import { type MaximinBoard, Tablebase } from "maximin";
import "maximin/react";
import { useRef, useState } from "react";

export function App() {
  const board = useRef<MaximinBoard>(null);
  const [mode, setMode] = useState<"explore" | "practice">("explore");
  const [news, setNews] = useState("");
  const probe = async () => {
    const { dtm } = await (await Tablebase.open()).probe(board.current?.fen ?? "");
    setNews(`${dtm} plies`);
    setMode("practice");
  };
  return (
    <>
      <maximin-board
        ref={board}
        mode={mode}
        fen="8/8/8/3k4/8/8/8/R3K3 w - - 0 1"
        onverdict={({ detail }) => setNews(detail.text)}
      />
      <button type="button" id="probe" onClick={probe}>
        {news}
      </button>
    </>
  );
}
