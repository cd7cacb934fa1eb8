// Keeps one of the server's pages up to date: tells htmx whenever its stream has news.

import { LiveUpdates } from "../sync/live.ts";
import { one } from "./dom.js";
import { gettext } from "./language.ts";

const RELOAD_AFTER_MS = 10_000;

/** Send `news` to the element with `data-stream`, and call `onReply` with "" or with what went wrong. */
export function followStream(onReply: (trouble: string) => void = () => {}) {
  const element = one("[data-stream]");
  const { dataset } = element;
  const isNews = (stamp: string) => {
    const { seen } = dataset;
    dataset.seen = stamp;
    return stamp !== seen;
  };
  const fetch = () =>
    new Promise<boolean>((resolve) => {
      const replied = (event: Event) => {
        const { status, responseText } = (event as CustomEvent).detail.xhr as XMLHttpRequest;
        const isKings = !!releaseOf(event);
        onReply(
          isKings && status === 200 ? "" : isKings ? responseText : gettext("No connection. Trying again…"),
        );
        resolve(isKings && status === 200);
      };
      element.addEventListener("htmx:afterRequest", replied, { once: true });
      element.dispatchEvent(new Event("news"));
    });
  element.addEventListener("htmx:beforeSwap", (event) => {
    const release = releaseOf(event);
    if (release === document.documentElement.dataset.release) return;
    // A Wi-Fi's sign-in page is no news, and a new release's markup needs its own styles.
    event.preventDefault();
    if (release) setTimeout(() => location.reload(), RELOAD_AFTER_MS - performance.now());
  });
  // htmx is listening by the time the page has loaded.
  addEventListener("load", () => {
    new LiveUpdates({
      stream: () => dataset.stream ?? "",
      isNews,
      fetch,
      pollMs: Number(dataset.pollMs),
    }).start();
  });
}

function releaseOf(event: Event): string | null {
  return (event as CustomEvent).detail.xhr.getResponseHeader("Kings-Release");
}
