// The page from which a game was opened, where its Back arrow leads. It lasts as long as the tab.

import { parsePath, pathOf } from "../lib/addresses.ts";
import { gettext } from "../lib/language.ts";

const STORAGE_KEY = "kings.opener";
const LISTS = /^(history|leaderboard|records|seasons|players\/\d+)\/$/;

let opener = "";

/** Note the address that the game on show was reached from. Its own pages, and a reload, change nothing. */
export function noteOpener(from: string) {
  const url = new URL(from || "about:blank");
  const [there, here] = [url, location].map(({ pathname }) => parsePath(pathname));
  const isOurs = url.origin === location.origin;
  const isList = isOurs && (url.pathname === "/" || (there.key === here.key && LISTS.test(there.rest)));
  opener = isList && here.game ? url.pathname + url.search : "";
  try {
    if (isOurs && !isList && here.game) opener = sessionStorage.getItem(STORAGE_KEY) ?? "";
    sessionStorage.setItem(STORAGE_KEY, opener);
  } catch {
    // With storage blocked, it lasts as long as the page.
  }
}

/** Return the address and the name of a game's Back arrow. */
export function backFromGame(key: string) {
  const there = parsePath(opener.split("?")[0]);
  if (opener === "/") return { href: opener, label: gettext("Back to Home") };
  if (there.key !== key) return { href: pathOf(key), label: gettext("Back to Play") };
  return {
    href: opener,
    label: there.rest === "history/" ? gettext("Back to History") : gettext("Back to Stats"),
  };
}
