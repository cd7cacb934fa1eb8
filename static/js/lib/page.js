// A page's lifetime. With the server away, one document shows several pages in turn (see offline/router.js).

export const LEAVING = "kings:leaving";

/** @param {() => void} tidy called when another page takes this one's place */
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

/** @param {() => void} work that the page's first load should not wait for */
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
