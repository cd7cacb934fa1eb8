// htmx says nothing when a request fails, so this does.
import { toast } from "./lib/dom.js";

for (const silence of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(silence, () =>
    toast("The server can’t be reached. Try again in a moment.", "error"),
  );
}

document.addEventListener("htmx:responseError", (event) => {
  /** @type {XMLHttpRequest} */
  const reply = /** @type {CustomEvent} */ (event).detail.xhr;
  const isOurs = reply.getResponseHeader("Content-Type")?.startsWith("text/plain");
  toast(isOurs ? reply.responseText : "The server could not do that. Try again in a moment.", "error");
});
