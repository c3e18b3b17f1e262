import type { MaximinBoard } from "../maximin.ts";

/** How long the first answer has the network to itself, in ms. */
const headStart = 1000;

/** Installs the service worker, which lets the site open with no network. Without one it works as any page. */
export function keepOffline(board: MaximinBoard): void {
  const register = async (): Promise<unknown> => navigator.serviceWorker.register("sw.js");
  const later = (): unknown => setTimeout(() => register().catch(() => {}), headStart);
  board.addEventListener("positionchange", later, { once: true });
}
