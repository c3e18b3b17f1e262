import { html, type TemplateResult } from "lit";
import type { Explorer } from "./explorer.ts";
import { iconButton } from "./icons.ts";

function togglePlay(explorer: Explorer): void {
  // Where the 50-move rule has already drawn the game, the line shows the mate that the verdict names.
  const tone = explorer.shown?.answer?.tone;
  if (explorer.playing) explorer.pause();
  else void explorer.playLine({ ignoreRule: tone === "cursed" || tone === "blessed" });
}

/** What each key does, letters in lower case. */
export function keys(explorer: Explorer, flip: () => void): Record<string, () => void> {
  const node = explorer.shown?.node;
  return {
    ArrowLeft: () => explorer.back(),
    ArrowRight: () => explorer.forward(),
    Home: () => explorer.goTo(node?.root),
    End: () => explorer.goTo(node?.end),
    f: flip,
    p: () => togglePlay(explorer),
  };
}

/** The buttons under the board, and any more that the tools add. */
export function controls(explorer: Explorer, flip: () => void, more: unknown): TemplateResult {
  const { playing, best, shown } = explorer;
  const node = shown?.node;
  const [behind, ahead] = [!!node?.parent, !!node?.next];
  return html`<div class="controls">
    ${iconButton("start", "Go to the start", () => explorer.goTo(node?.root), behind)}
    ${iconButton("back", "Step back", () => explorer.back(), behind)}
    ${iconButton(playing ? "pause" : "play", playing ? "Pause" : "Play the best line", () => togglePlay(explorer), playing || !!best)}
    ${iconButton("forward", "Step forward", () => explorer.forward(), ahead || !!best)}
    ${iconButton("end", "Go to the end", () => explorer.goTo(node?.end), ahead)}
    ${more}
    ${iconButton("flip", "Flip the board", flip)}
  </div>`;
}
