// Keeps one release of the site whole, so that it opens with no network. Every file but the page has a hash in its
// name, so a page gets the files of its own release or none. Tables are kept elsewhere: see site/tables/device.ts.

/** Set by site/build/bundle.js: the release's name, which its page carries too, and its files with their digests. */
declare const release: { name: string; files: Record<string, string> };

/** What this script uses of a service worker's scope, whose own types cannot be loaded beside the DOM's. */
interface Scope {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: boolean }): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: ScopeEvent) => void): void;
}

interface ScopeEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(reply: Promise<Response>): void;
}

const worker = globalThis as unknown as Scope;
const home = worker.registration.scope;
const prefix = `maximin ${home} `;
const cacheName = prefix + release.name;

/** Fails unless every file is this release's, and the last release then stays. */
async function install(): Promise<void> {
  // A host may add to a page, so the page is known by its mark and not by a digest.
  const page = await fetch(home, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(release.name)) throw new Error("The host has another release.");
  const files = await Promise.all(
    Object.entries(release.files).map(async ([name, integrity]) => {
      // The second try passes over a damaged copy in the browser's cache.
      const reply = await fetch(name, { integrity }).catch(() => fetch(name, { integrity, cache: "reload" }));
      return [name, reply] as const;
    }),
  );
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([name, reply]) => cache.put(name, reply)));
  // A reply that was redirected may not answer a navigation, and a copy does not say so.
  await cache.put(home, new Response(page.body, page));
  await worker.skipWaiting();
}

/** Deletes the earlier releases, unless a tab is open that may still need one. */
async function tidy(): Promise<void> {
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).length > 0) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  for (const name of names.slice(0, Math.max(0, names.indexOf(cacheName)))) await caches.delete(name);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(home)) return;
  const name = address.slice(home.length);
  const reply = (kept: Promise<Response | undefined>): void =>
    event.respondWith(kept.catch(() => undefined).then((copy) => copy ?? fetch(request)));
  if (name === "" || name === "index.html") {
    reply(caches.match(home, { cacheName, ignoreVary: true }));
    event.waitUntil(tidy());
  } else if (/^\w+-[A-Z0-9]{8}\.\w+$/.test(name)) {
    reply(caches.match(address, { ignoreVary: true }));
  } else if (Object.hasOwn(release.files, name)) {
    reply(caches.match(address, { cacheName, ignoreVary: true }));
  }
});

export {};
