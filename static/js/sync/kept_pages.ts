// Keeps the group's guide, history and statistics for the service worker to show with no connection.

import { load, save } from "../lib/storage.js";

const ASKED_TO_PERSIST = "kings.persist";

/** Return the cache of this release, which worker.ts fills too. Plain HTTP and private windows have none. */
async function openCache() {
  return self.caches?.open(`kings.${document.documentElement.dataset.release}`).catch(() => undefined);
}

/** Register the service worker, and ask once for persistent storage. */
export function installWorker() {
  navigator.serviceWorker?.register("/worker.js").catch(() => {}); // private windows may refuse
  // Firefox puts the question to the user, so it is asked once here, and again only when something is waiting.
  if (navigator.storage?.persist && !load(ASKED_TO_PERSIST) && save(ASKED_TO_PERSIST, true))
    navigator.storage.persist();
}

/**
 * Wait until a worker that is being installed has taken over, or has failed. A request that wakes the old
 * worker just as it stops makes Chromium leave the new one waiting, for up to five minutes.
 */
export async function awaitNewWorker() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const worker = registration?.installing ?? registration?.waiting;
  while (worker?.state === "installing" || worker?.state === "installed")
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
}

/** Updates take turns, so that an older page never lands on a newer. */
let updates = Promise.resolve();

/** Fetch and keep each page, unless it is already kept with the same stamp. */
export function keepPages(stamps: Record<string, string>) {
  const update = async () => {
    const cache = await openCache();
    for (const [address, stamp] of cache ? Object.entries(stamps) : []) {
      if ((await cache?.match(address))?.headers.get("Stamp") === stamp) continue;
      await awaitNewWorker();
      const page = await fetch(address, { headers: { "Kings-Keep": "1" } });
      if (!page.ok || !page.headers.has("Kings-Release")) return;
      const headers = new Headers(page.headers);
      headers.set("Stamp", stamp);
      headers.delete("Vary");
      await cache?.put(address, new Response(await page.blob(), { headers }));
    }
  };
  updates = updates.then(update).catch(() => {});
  return updates;
}

/** Return whether the service worker can show that page with no connection. */
export async function isKept(address: string) {
  return !!(navigator.serviceWorker?.controller && (await (await openCache())?.match(address)));
}

/** Delete the pages kept under a link, and the home page, which lists it. */
export async function forgetPages(key: string) {
  const cache = await openCache();
  for (const { url } of (await cache?.keys()) ?? [])
    if (url.includes(key) || new URL(url).pathname === "/") await cache?.delete(url);
}
