// The import pages work without this. It refuses a huge file before it is sent, shows a wait,
// reads the file again as soon as a menu is changed, and keeps the user's place when htmx redraws the preview.
import { all, on, toast } from "./lib/dom.js";
import { blockDoubleTap } from "./lib/double_tap.ts";
import { gettext } from "./lib/language.ts";

on("change", "[data-most-bytes]", (element) => {
  const field = /** @type {HTMLInputElement} */ (element);
  const most = Number(field.dataset.mostBytes);
  if ((field.files?.[0]?.size ?? 0) <= most) return;
  field.value = "";
  const values = { most: most / 2 ** 20 };
  toast(gettext("This file is larger than %(most)s MB. Split it, and import each part.", values), "error");
});

// Arrow keys change a closed menu at every press, so a keyboard waits for Check again.
let usingKeys = false;
addEventListener("keydown", () => {
  usingKeys = true;
});
addEventListener("pointerdown", () => {
  usingKeys = false;
});
on("change", "[data-rereads]", (menu) => {
  menu.classList.add("changed");
  if (!usingKeys) document.getElementById("reread")?.click();
});

on("submit", "form", () => showWorking(true));
// Going Back can restore the page just as it was left.
addEventListener("pageshow", () => showWorking(false));
document.addEventListener("htmx:beforeRequest", () => showWorking(true));
document.addEventListener("htmx:afterRequest", () => showWorking(false));

// After a role is chosen, the cells stay under the thumb. After an answer, the next question is shown.
document.addEventListener("htmx:beforeSwap", (event) => {
  const button = /** @type {CustomEvent} */ (event).detail.requestConfig.elt;
  const grid = document.getElementById("own-grid");
  const { scrollLeft = 0, scrollTop = 0 } = button.closest("#read-cells") ? {} : (grid ?? {});
  const top = grid?.getBoundingClientRect().top ?? 0;
  const opened = all("details[id][open]").map((details) => details.id);
  const restore = () => {
    for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
    const next = document.getElementById("own-grid");
    next?.scrollTo(scrollLeft, scrollTop);
    if (button.matches("#reread, #read-cells *")) {
      if (next) scrollBy(0, next.getBoundingClientRect().top - top);
    } else if (!button.matches(".pager *")) {
      scrollTo(0, 0);
      document.getElementById("asking")?.focus({ preventScroll: true });
      blockDoubleTap();
    }
    showWorking(false);
  };
  document.addEventListener("htmx:afterSwap", restore, { once: true });
});

/**
 * Show or hide the notice that the file is being read.
 * @param {boolean} working
 */
function showWorking(working) {
  for (const notice of all("[data-working]")) notice.hidden = !working;
}
