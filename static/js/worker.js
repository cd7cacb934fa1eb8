// The service worker: opens the pages that offline/caching.js has cached, when the server does not.
import { parsePath } from "./lib/addresses.js";
import { cachedPage } from "./offline/pages.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PATIENCE_MS = 3000;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(request, url));
  else if (url.pathname.startsWith("/static/"))
    event.respondWith(caches.match(request, { ignoreVary: true }).then((file) => file ?? fetch(request)));
});

/** Take control of the open pages, and delete the first release's caches. */
async function takeOver() {
  await worker.clients.claim();
  // The first release kept whole pages in caches of this name.
  for (const name of await caches.keys()) if (name.startsWith("kings-")) await caches.delete(name);
}

/**
 * Answer a navigation. A scoreboard opened from outside Kings comes from the cache at once. Any other page
 * comes from the server if it answers in time, since the last tap may have changed it.
 * @param {Request} request
 * @param {URL} url
 */
async function openPage(request, url) {
  const { game, rest } = parsePath(url.pathname);
  const afresh = game && ["", "sheet/"].includes(rest) && !request.referrer.startsWith(url.origin);
  const fresh = afresh ? null : fetch(request).catch(() => null);
  const cached = await cachedResponse(url);
  if (afresh && cached) return cached;
  /** @type {Promise<null>} */
  const tooSlow = new Promise((resolve) => cached && setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([fresh ?? fetch(request).catch(() => null), tooSlow]);
  if (answer && answer.status < 500) return answer;
  return cached ?? answer ?? (await cachedResponse(new URL("/offline/", url))) ?? Response.error();
}

/**
 * Return the cached page for a URL as a Response, if there is one.
 * @param {URL} url
 */
async function cachedResponse(url) {
  const cached = await cachedPage(url);
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": cached?.policy ?? "",
  };
  return cached && new Response(cached.html, { headers });
}
