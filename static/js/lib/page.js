// A page's lifetime. With the server away, one document shows several pages in turn (see offline/router.js).

export const LEAVING = "kings:leaving";

/**
 * Register a function to run when another page replaces this one in the same document.
 * @param {() => void} tidy
 */
export function onLeaving(tidy) {
  addEventListener(LEAVING, tidy, { once: true });
}

/**
 * Listen on the window or the document for as long as this page shows.
 * @param {EventTarget} target
 * @param {string} type
 * @param {(event: any) => unknown} handle
 */
export function listen(target, type, handle) {
  target.addEventListener(type, handle);
  onLeaving(() => target.removeEventListener(type, handle));
}

/**
 * Run `work` once the page has loaded, or at once if it has.
 * @param {() => void} work
 */
export function afterLoad(work) {
  if (document.readyState === "complete") work();
  else listen(window, "load", () => setTimeout(work));
}

/**
 * Change the address or the state of the present history entry.
 * @param {object} state added to what the entry has
 * @param {string} [url]
 */
export function amendHistory(state, url) {
  try {
    history.replaceState({ ...history.state, ...state }, "", url);
  } catch {
    // Safari limits how often this may happen; a later change catches up.
  }
}
