// Caches what an evening needs while the server is there: the group's data, its pages and their scripts.
import { parsePath, pathOf } from "../lib/addresses.js";
import { request } from "../lib/request.js";
import { load, save } from "../lib/storage.js";
import { forgetLink, pruneGames, storeGame, storeGroup } from "../sync/copies.js";
import { waitingGameUids } from "../sync/queue.js";
import { cacheAddress, cachedPages, forgetPage, storePage } from "./pages.js";
import { loadScript } from "./scripts.js";

const FILES = "kings.files";
const AT_ONCE = 3;
const MOST_PAGES = 150;
const ASKED_TO_PERSIST = "kings.persist";

/**
 * Fetch a group and its games, and store them. Return the group, or undefined if that failed.
 * @param {string} key
 * @returns {Promise<import("../core/types.js").Group | undefined>}
 */
export async function fetchGroup(key) {
  const askedAt = Date.now();
  const { data, gone } = await request(pathOf(key));
  if (gone) await forgetGroup(key);
  if (data?.version !== 2 || !data.roster) return undefined;
  const { games, ...group } = data;
  for (const game of games) storeGame(game, askedAt);
  storeGroup(group);
  pruneGames([...waitingGameUids(), ...games.map((/** @type {{uid: string}} */ game) => game.uid)]);
  return group;
}

/**
 * Delete the data and pages cached for a link, except for games that have commands waiting.
 * @param {string} key
 */
export async function forgetGroup(key) {
  forgetLink(key, waitingGameUids());
  for (const { address, html } of await cachedPages()) if (html.includes(key)) await forgetPage(address);
}

/** Updates take turns, so that an older page never lands on a newer. */
let updates = Promise.resolve();

/**
 * Fetch and cache each page, unless it is already cached with the same stamp.
 * @param {Record<string, string>} stamps by address
 */
export function cachePages(stamps) {
  updates = updates.then(() => updateCache(stamps)).catch(() => {});
  return updates;
}

/**
 * Do the work of `cachePages`, fetching a few pages at a time.
 * @param {Record<string, string>} stamps
 */
async function updateCache(stamps) {
  installWorker();
  const cached = await cachedPages();
  const wanted = Object.entries(stamps).map(([path, stamp]) => [
    cacheAddress(new URL(path, location.href)),
    stamp,
  ]);
  const isCached = (/** @type {string[]} */ [address, stamp]) =>
    cached.some((page) => page.address === address && page.stamp === stamp);
  const stale = wanted.filter((page) => !isCached(page));
  const changed = stale.length > 0;
  const work = async () => {
    for (let next = stale.shift(); next; next = stale.shift()) await fetchPage(next[0], next[1]);
  };
  const scripts = cached.filter((page) => isCached([page.address, stamps[page.address]])).map(loadScripts);
  await Promise.all([...scripts, ...Array.from({ length: AT_ONCE }, work)]);
  if (changed) await pruneCache();
}

/**
 * Fetch one page and its static files, and cache them. Skip errors and redirects.
 * @param {string} address
 * @param {string} stamp
 */
async function fetchPage(address, stamp) {
  const response = await fetch(address);
  const policy = response.headers.get("Content-Security-Policy");
  if (!response.ok || response.redirected || !policy) return;
  // A message meant for the next page opened must not be cached for ever.
  const html = (await response.text()).replace(/<p class="notice said[^>]*>.*?<\/p>/gs, "");
  const files = [...new Set(html.match(/"\/static\/[^"]+/g))].map((file) => file.slice(1));
  const page = { address, html, policy, stamp, keptAt: Date.now(), files };
  if (window.caches) {
    const cache = await caches.open(FILES);
    for (const file of files) if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file);
  }
  await loadScripts(page);
  await storePage(page);
}

/**
 * Import a cached page's scripts now, if there is no service worker to serve them later. A module that has
 * been loaded stays for as long as the document does.
 * @param {import("./pages.js").CachedPage} page
 */
async function loadScripts({ html, files }) {
  if (window.caches || !html.includes(`data-release="${document.documentElement.dataset.release}"`)) return;
  await Promise.all(files.filter((file) => /\/(game|counter)\.[^/]*js$/.test(file)).map(loadScript));
}

/** Delete the oldest pages over the limit, and the static files that no cached page uses. */
async function pruneCache() {
  const pages = (await cachedPages()).sort((a, b) => b.keptAt - a.keptAt);
  for (const { address } of pages.splice(MOST_PAGES)) await forgetPage(address);
  if (!window.caches) return;
  const needed = pages.flatMap((page) => page.files);
  const cache = await caches.open(FILES);
  for (const file of await cache.keys())
    if (!needed.includes(new URL(file.url).pathname)) await cache.delete(file, { ignoreVary: true });
}

/** Register the service worker, and ask once for persistent storage. */
function installWorker() {
  navigator.serviceWorker?.register("/worker.js").catch(() => {}); // private windows may refuse
  // Firefox puts the question to the user, so it is asked once here, and again only when something is waiting.
  if (navigator.storage?.persist && !load(ASKED_TO_PERSIST) && save(ASKED_TO_PERSIST, true))
    navigator.storage.persist();
}

/** Cache the current page, and the "No connection" page. */
export function cacheThisPage() {
  const { key } = parsePath(location.pathname);
  return cachePages({ "/offline/": "", [location.pathname + location.search]: `${key}${Date.now()}` });
}

/**
 * Bring the phone's copy of a group, its games and its pages up to date.
 * @param {string} key
 */
export async function cacheGroup(key) {
  const group = await fetchGroup(key);
  if (group) await cachePages(group.pages);
}
