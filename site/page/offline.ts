/** How long the first answer has the network to itself, in ms. */
const headStart = 1000;

/** Installs the service worker, which lets the site open with no network. Without one it works as any page. */
export function keepOffline(): void {
  const register = async (): Promise<unknown> => navigator.serviceWorker.register("sw.js");
  setTimeout(() => register().catch(() => {}), headStart);
}
