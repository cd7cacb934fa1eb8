// The cache of pages. It is in IndexedDB, which the service worker can read and which plain HTTP has too.
import { ANY_GAME, parsePath, pathOf } from "../lib/addresses.js";

/** @typedef {{address: string, html: string, policy: string, stamp: string, keptAt: number, files: string[]}} CachedPage */

/** @type {Map<string, CachedPage>} for a browser that allows no database */
const unstored = new Map();

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * Run one request on the store of pages. Return its result, or undefined if IndexedDB cannot be used.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T | undefined>}
 */
async function withStore(mode, ask) {
  try {
    opening = opening ?? open();
    const transaction = (await opening).transaction("pages", mode);
    const asked = ask(transaction.objectStore("pages"));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = reject;
    });
  } catch {
    opening = undefined; // Safari drops the connection while a page sleeps
    return undefined;
  }
}

/**
 * Open the database, creating it on first use.
 * @returns {Promise<IDBDatabase>}
 */
function open() {
  return new Promise((resolve, reject) => {
    const asked = indexedDB.open("kings", 1);
    asked.onupgradeneeded = () => asked.result.createObjectStore("pages", { keyPath: "address" });
    asked.onsuccess = () => resolve(asked.result);
    asked.onerror = reject;
  });
}

/**
 * Return every cached page.
 * @returns {Promise<CachedPage[]>}
 */
export async function cachedPages() {
  return [...((await withStore("readonly", (store) => store.getAll())) ?? []), ...unstored.values()];
}

/**
 * Put a page in the cache, or in memory if IndexedDB will not take it.
 * @param {CachedPage} page
 */
export async function storePage(page) {
  if (await withStore("readwrite", (store) => store.put(page))) unstored.delete(page.address);
  else unstored.set(page.address, page);
}

/**
 * Delete a page from the cache.
 * @param {string} address
 */
export async function forgetPage(address) {
  unstored.delete(address);
  await withStore("readwrite", (store) => store.delete(address));
}

/**
 * Return the address that a URL's page is cached under, without the parts that its script handles: the hand,
 * the cards and the sheet tab.
 * @param {URL} url
 */
export function cacheAddress({ pathname, searchParams }) {
  const { key } = parsePath(pathname);
  const path = key ? pathname.replace(/^\/g\/[^/]+\//, pathOf(key)) : pathname;
  const query = new URLSearchParams(
    [...searchParams].filter(([name]) => !["hand", "cards", "totals"].includes(name)),
  );
  return `${path.replace(/sheet\/$/, "")}?${query}`.replace(/\?$/, "");
}

/**
 * Return the cached page for a URL, if there is one, with the time of caching in its `data-cached`.
 * @param {URL} url
 * @returns {Promise<CachedPage | undefined>}
 */
export async function cachedPage(url) {
  const address = cacheAddress(url);
  const { game } = parsePath(address);
  const read = async (/** @type {string} */ name) =>
    unstored.get(name) ??
    /** @type {CachedPage | undefined} */ (await withStore("readonly", (store) => store.get(name)));
  const page = (game && (await read(address.replace(`/${game}/`, `/${ANY_GAME}/`)))) || (await read(address));
  if (!page) return undefined;
  const html = page.html
    .split(`/${ANY_GAME}/`)
    .join(`/${game}/`)
    .replace("<html", `<html data-cached="${page.keptAt}"`);
  return { ...page, html };
}
