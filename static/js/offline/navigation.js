// Stops links and forms from ending on the browser's own error page when the server is away.
import { toast } from "../lib/dom.js";
import { blockDoubleTap } from "../lib/double_tap.js";
import { listen } from "../lib/page.js";
import { request } from "../lib/request.js";
import { getSentence } from "../lib/sentences.js";
import { shared } from "../lib/shared_state.js";

const PROBE_MS = 4000;
const PROBE_WHILE_OFFLINE_MS = 1000;

/**
 * Make every link and form check that the server answers first. If it does not, show the cached page or a
 * message.
 */
export function checkServerBeforeNavigating() {
  let [passing, asking] = [false, false];
  /**
   * @param {Event} event
   * @param {URL | null} url null for a POST
   * @param {() => void} again
   */
  const intercept = async (event, url, again) => {
    if (passing || event.defaultPrevented) return;
    // The service worker has a page for every link, so only a server known to be away need not be waited for.
    if (url && navigator.serviceWorker?.controller && !shared.offline) return;
    event.preventDefault();
    if (asking) return; // the second half of a double tap
    asking = true;
    const allowed = await mayNavigate(url);
    asking = false;
    if (!allowed) return blockDoubleTap();
    passing = true;
    again();
    passing = false;
  };
  listen(window, "click", (/** @type {MouseEvent} */ event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    if (
      !(link instanceof HTMLAnchorElement) ||
      link.target ||
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey
    )
      return;
    const samePage = link.hash && link.pathname + link.search === location.pathname + location.search;
    if (link.href.startsWith(location.origin) && !samePage)
      intercept(event, new URL(link.href), () => link.click());
  });
  listen(window, "submit", (/** @type {SubmitEvent} */ event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const url = form.method === "get" ? new URL(form.action) : null;
    // Before iOS 15.4 there is no `submitter`, and so no way to send the form again as it was.
    if (event.submitter) intercept(event, url, () => event.submitter?.click());
  });
}

/**
 * Return whether the server answers. If not, show the cached page for `url`, or else a message.
 * @param {URL | null} url
 */
async function mayNavigate(url) {
  const { status } = await request("/healthz", undefined, shared.offline ? PROBE_WHILE_OFFLINE_MS : PROBE_MS);
  if (status === 200 && !shared.offline) return true;
  if (!(url && (await shared.showCached?.(url)))) toast(getSentence("needs the server"), "warning");
  return false;
}
