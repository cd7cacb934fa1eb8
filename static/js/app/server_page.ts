// The few things that a script does on the server's own pages.

import { parsePath } from "../lib/addresses.ts";
import { all, on } from "../lib/dom.js";
import { request } from "../lib/request.js";
import { forgetLink } from "../sync/copies.ts";
import { forgetPages } from "../sync/kept_pages.ts";
import { waitingGameUids } from "../sync/queue.ts";

export function enhanceServerPage() {
  const { key } = parsePath(location.pathname);
  // WebKit shows a page from its cache on Back, whatever the server said about storing it.
  addEventListener("pageshow", async ({ persisted }) => {
    if (persisted && (await request("/healthz")).status) location.reload();
  });
  on("click", "#go-back", () => history.back());
  on("click", "[data-print]", () => print());
  for (const button of all("[data-print]")) button.hidden = false;
  on("submit", "form[action$='/forget/']", () => {
    forgetLink(key, waitingGameUids());
    forgetPages(key);
  });
}
