// After a change of language, replacing what the phone keeps in the old one.

import { pathOf } from "../lib/addresses.ts";
import { connection, request } from "../lib/request.js";
import { load, save } from "../lib/storage.js";
import { storedGames, storedGroups, storeGame } from "./copies.ts";
import { fetchGroup } from "./fetching.ts";
import { awaitNewWorker, keepPages } from "./kept_pages.ts";

const KEPT_IN = "kings.language";

/** Fetch the service worker and every copy again, unless they are in this page's language already. */
export async function followLanguage() {
  const { lang, dataset } = document.documentElement;
  if ((load(KEPT_IN) ?? "en") === lang) return;
  const isCurrent = () => !connection.offline && connection.release === dataset.release;
  // A kept page may be the one that is out of date.
  await request("/healthz");
  if (!isCurrent()) return;
  const worker = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await worker?.update().catch(() => {}); // the browser tries again at the next page
  await awaitNewWorker();
  // Oldest first, so that they keep their order.
  for (const { key, uid } of storedGames().reverse()) {
    const askedAt = Date.now();
    const { data } = await request(`${pathOf(key, uid)}?unseen`);
    if (!isCurrent()) return;
    if (data?.version === 3) storeGame(data, askedAt);
  }
  for (const { key } of storedGroups()) {
    const { data } = await fetchGroup(key, "?unseen");
    if (!isCurrent()) return;
    if (data?.pages) await keepPages(data.pages);
  }
  save(KEPT_IN, lang);
}
