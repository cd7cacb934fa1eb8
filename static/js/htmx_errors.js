// htmx says nothing when a request fails, so this does.
import { toast } from "./lib/dom.js";
import { gettext } from "./lib/language.ts";

/**
 * Return whether a request only follows the game, and so will be tried again without anyone being told.
 * @param {Event} event
 */
const isFollowing = ({ target }) => target instanceof Element && target.matches("[data-stream]");

// A new try makes the last failure old news.
document.addEventListener("htmx:beforeSend", (event) => {
  if (!isFollowing(event)) document.querySelector(".toast.error")?.remove();
});

for (const silence of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(silence, (event) => {
    if (!isFollowing(event)) toast(gettext("The server can’t be reached. Try again in a moment."), "error");
  });
}

document.addEventListener("htmx:responseError", (event) => {
  if (isFollowing(event)) return;
  /** @type {XMLHttpRequest} */
  const reply = /** @type {CustomEvent} */ (event).detail.xhr;
  const isOurs = reply.getResponseHeader("Kings-Release");
  toast(
    isOurs ? reply.responseText : gettext("The server could not do that. Try again in a moment."),
    "error",
  );
});
