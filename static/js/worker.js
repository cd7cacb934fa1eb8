// The service worker: a game that has been opened here opens again with no connection.
// /worker.js defines SETUP for this release, and then loads this file.

const worker =
  /** @type {ServiceWorkerGlobalScope & {SETUP: {release: string, offline: string, files: string[]}}} */ (
    /** @type {unknown} */ (self)
  );
const { release, offline, files } = worker.SETUP;
const CACHE = `kings-${release}`;
const KEPT_PAGE = /^\/g\/[^/]+\/(games\/\d+\/(display\/)?)?$/;
const MOST_PAGES = 30;
const PATIENCE_MS = 4000;
const ANY_HEADERS = { ignoreVary: true };

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([offline, ...files])));
  worker.skipWaiting();
});

worker.addEventListener("activate", (event) =>
  event.waitUntil(worker.clients.claim().then(replaceOldCaches)),
);

worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.method !== "GET") return;
  if (event.request.mode === "navigate") event.respondWith(page(event, pathname));
  else if (pathname.startsWith("/static/"))
    event.respondWith(cached(pathname).then((file) => file ?? fetch(event.request)));
});

/** Updates take turns, so that an older one never lands on a newer. */
let updates = Promise.resolve();

worker.addEventListener("message", (event) => {
  const { keep, path, html } = event.data;
  updates = updates.then(() => (keep ? keepPages(keep) : replaceLivePart(path, html))).catch(() => {});
  event.waitUntil(updates);
});

/**
 * The server's page if it answers in time, and otherwise the last one seen.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function page(event, path) {
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => store(path, response.clone())).catch(() => {}));
  const kept = await cached(path.replace(/sheet\/$/, ""));
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => kept && setTimeout(resolve, PATIENCE_MS, kept));
  try {
    const response = await Promise.race([fresh, tooSlow]);
    return response.status >= 500 && kept ? kept : response;
  } catch {
    return kept ?? (await cached(offline)) ?? Response.error();
  }
}

/** @param {string} path */
async function cached(path) {
  return (await (await caches.open(CACHE)).match(path, ANY_HEADERS)) ?? caches.match(path, ANY_HEADERS);
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function store(path, response) {
  if (!KEPT_PAGE.test(path)) return;
  const cache = await caches.open(CACHE);
  if ([404, 410].includes(response.status)) await cache.delete(path, ANY_HEADERS);
  if (response.status !== 200 || response.redirected) return;
  await cache.put(path, response);
  for (const oldest of (await pagesIn(cache)).slice(0, -MOST_PAGES)) await cache.delete(oldest, ANY_HEADERS);
}

/** @param {Cache} cache */
async function pagesIn(cache) {
  return (await cache.keys())
    .map((request) => new URL(request.url).pathname)
    .filter((path) => KEPT_PAGE.test(path));
}

/** @param {string[]} paths */
async function keepPages(paths) {
  for (const path of paths) await store(path, await fetch(path));
}

/**
 * @param {string} path
 * @param {string} html
 */
async function replaceLivePart(path, html) {
  const kept = await (await caches.open(CACHE)).match(path, ANY_HEADERS);
  if (!kept) return;
  const text = (await kept.text()).replace(
    /<!--live-->.*<!--\/live-->/s,
    () => `<!--live-->${html}<!--/live-->`,
  );
  await store(path, new Response(text, { headers: kept.headers }));
}

/** An old release's files go only once its pages have been fetched again, since those pages need them. */
async function replaceOldCaches() {
  for (const name of await caches.keys()) {
    if (name === CACHE || !name.startsWith("kings-")) continue;
    await keepPages(await pagesIn(await caches.open(name)));
    await caches.delete(name);
  }
}
