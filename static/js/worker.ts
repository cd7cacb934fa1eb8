// The service worker: opens the app, and the pages that sync/kept_pages.ts has kept, when the server does not.

import { screenAt } from "./lib/addresses.ts";

declare const self: ServiceWorkerGlobalScope & {
  /** Set by /worker.js, which then loads this script. */
  SETUP: { release: string; shell: string; offline: string; files: string[] };
};

const { release, shell, offline, files } = self.SETUP;
const CACHE = `kings.${release}`;
const PATIENCE_MS = 3000;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(request, url));
  else if (files.includes(url.pathname + url.search))
    event.respondWith(kept(url.href).then((file) => file ?? fetch(request)));
});

async function install() {
  await (await caches.open(CACHE)).addAll([shell, offline, ...files]);
  await self.skipWaiting();
}

/** Take control of the open pages, and delete whatever other releases kept. */
async function takeOver() {
  await self.clients.claim();
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  const databases = (await indexedDB.databases?.()) ?? [];
  for (const { name } of databases) if (name) indexedDB.deleteDatabase(name);
  // The release that kept its pages there cannot tell that it is out of date while its game is unsent.
  for (const page of databases.length ? await self.clients.matchAll({ type: "window" }) : [])
    if (screenAt(new URL(page.url).pathname)) page.navigate(page.url).catch(() => {});
}

function kept(address: string) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}

/**
 * Answer a navigation. The app opened from outside Kings gets its shell at once, and asks for news itself.
 * Anything else comes from the server if that answers in time, since the last tap may have changed it.
 */
async function openPage(request: Request, url: URL) {
  const isApp = !!screenAt(url.pathname);
  const copy = await kept(isApp ? shell : url.href);
  if (copy && isApp && !request.referrer.startsWith(url.origin)) return copy;
  const tooSlow = new Promise<null>((resolve) => copy && setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([fetch(request).catch(() => null), tooSlow]);
  const isFromKings = answer?.type === "opaqueredirect" || answer?.headers.has("Kings-Release");
  if (answer && isFromKings && answer.status < 500) return answer;
  return copy ?? answer ?? (await kept(offline)) ?? Response.error();
}
