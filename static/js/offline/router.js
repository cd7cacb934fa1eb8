// Showing a cached page in place of the present one. This is how an evening goes on over plain HTTP, where a
// browser that leaves the document cannot come back to Kings without the server.
import { parsePath, pathOf } from "../lib/addresses.js";
import { all, one, styleNonce } from "../lib/dom.js";
import { amendHistory, LEAVING } from "../lib/page.js";
import { newRequestKey, request } from "../lib/request.js";
import { shared } from "../lib/shared_state.js";
import { storedGroup } from "../sync/copies.js";
import { projectedGame } from "../sync/queue.js";
import { cachedPage } from "./pages.js";
import { loadScript } from "./scripts.js";

/** Names the page that is showing, in each of its history entries. */
let shown = history.state?.page;
let shownPath = location.pathname;

/** Set `shared.showCached`, and make Back and Forward work between cached pages. */
export function startRouter() {
  shared.showCached = showCached;
  addEventListener("popstate", async () => {
    if (history.state?.page === shown || location.pathname === shownPath) return;
    await request("/healthz", undefined, 1000);
    if (!shared.offline || !(await showCached(new URL(location.href), true))) location.reload();
  });
}

/**
 * Replace the page with the cached one for a URL, and start its scripts. Return whether there was one.
 * @param {URL} url
 * @param {boolean} [replace] the present history entry, in place of adding one
 */
async function showCached(url, replace = false) {
  const target = (await cachedPage(url)) ? url : substituteUrl(url);
  const cached = await cachedPage(target);
  if (!cached) return false;
  const nonce = styleNonce();
  const page = new DOMParser().parseFromString(
    cached.html.replace(/ nonce="\w+"/g, ` nonce="${nonce}"`),
    "text/html",
  );
  // DOMParser reads a page as if scripts were off, which would hide the controls that need them.
  for (const fallback of all("noscript", page)) fallback.remove();
  // A page that needs other scripts than these, as history's filters do, is shown without them.
  const sources = all("script[src]", page).map((script) => script.getAttribute("src") ?? "");
  const starts = await Promise.all(
    sources.filter((source) => /\/(site|game|counter)\./.test(source)).map(loadScript),
  ).catch(() => null);
  if (!starts) return false;

  dispatchEvent(new Event(LEAVING));
  shown = (replace && history.state?.page) || newRequestKey();
  if (replace) amendHistory({ page: shown }, target.href);
  else history.pushState({ page: shown }, "", target.href);
  shownPath = location.pathname;
  leadBackToGame(page, url, target);
  swapIn(page);
  for (const start of starts) start?.();
  return true;
}

/**
 * Return the group's rules page that can stand in for a game's own, which is never cached. Return any other
 * URL as it is.
 * @param {URL} url
 */
function substituteUrl(url) {
  const { key, game, rest } = parsePath(url.pathname);
  if (!rest.startsWith("rules/")) return url;
  const other = new URL(`${pathOf(key)}${rest.replace("wilds/", "")}${url.search}`, url);
  if (rest.endsWith("wilds/")) other.hash = "wilds";
  const sheet = game && projectedGame(key, game)?.sheet;
  if (!sheet) return other;
  const offered = storedGroup(key)?.rules.find((rules) => rules.key === sheet.rules.key);
  other.searchParams.set("rules", offered?.name ?? sheet.rules.preset);
  if (!other.searchParams.has("hand")) other.searchParams.set("hand", String(sheet.hand));
  return other;
}

/**
 * If a group's page stands in for a game's, give it the game's tabs and a Back link to the game.
 * @param {Document} page
 * @param {URL} asked
 * @param {URL} target
 */
function leadBackToGame(page, asked, target) {
  const { key, game } = parsePath(asked.pathname);
  const back = page.querySelector("a.back");
  const tabs = document.querySelector(".tabs[aria-label=Game]");
  if (!game || asked === target || !back || !tabs) return;
  back.setAttribute("href", pathOf(key, game));
  back.setAttribute("aria-label", one("a", tabs).textContent ?? "");
  page.querySelector(".tabs")?.replaceWith(tabs);
  for (const link of all("a", tabs)) {
    if (link.getAttribute("href")?.endsWith("/rules/")) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}

/**
 * Replace the document's title, styles and body with those of `page`, and move focus into it.
 * @param {Document} page
 */
function swapIn(page) {
  document.title = page.title;
  Object.assign(document.documentElement.dataset, page.documentElement.dataset);
  const old = all("head style");
  document.head.append(...all("head style", page));
  for (const style of old) style.remove();
  document.body.replaceWith(page.body);
  scrollTo(0, 0);
  if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  const first = /** @type {HTMLElement} */ (document.querySelector("[autofocus]") ?? one("h1"));
  if (first.matches("h1")) first.tabIndex = -1;
  first.focus({ preventScroll: true });
}
