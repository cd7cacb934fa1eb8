// The browser's Back button. The menu has one history entry, and all the other screens share a second.

/** @typedef {"menu" | "table"} Entry */

/** @type {Entry} */
let wanted = "menu";
let goingBack = false; // history.back() takes a moment, and a second call meanwhile would leave the page

/**
 * Return whether the browser is on this entry. A new visit is on neither.
 * @param {Entry} entry
 */
export const isOnEntry = (entry) => history.state === entry;

/** Return whether the page was loaded by going back to its menu, as from the rules. */
export function cameBackToMenu() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return load?.type === "back_forward" && isOnEntry("menu");
}

/**
 * Move the browser's history to the entry of the screen that is now showing.
 * @param {Entry} entry
 */
export function moveToEntry(entry) {
  wanted = entry;
  if (goingBack || isOnEntry(entry)) return;
  goingBack = isOnEntry("table");
  if (goingBack) history.back();
  else history.replaceState("menu", "");
  if (entry === "table") history.pushState(entry, "");
}

/**
 * Call `show` whenever the person presses the browser's Back or Forward.
 * @param {() => void} show
 */
export function watchHistory(show) {
  addEventListener("popstate", () => {
    if (!goingBack) show();
    goingBack = false;
    moveToEntry(wanted);
  });
}
