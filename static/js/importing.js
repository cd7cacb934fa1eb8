// The import pages work without this. It refuses a huge file before it is sent, shows a wait,
// and reads the file again as soon as a row or column is given a role.
import { all, on, toast } from "./lib/dom.js";

on("change", "[data-most-bytes]", (element) => {
  const field = /** @type {HTMLInputElement} */ (element);
  const most = Number(field.dataset.mostBytes);
  if ((field.files?.[0]?.size ?? 0) <= most) return;
  field.value = "";
  toast(`This file is larger than ${most / 2 ** 20} MB. Split it, and import each part.`, "error");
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

/**
 * Show or hide the notice that the file is being read.
 * @param {boolean} working
 */
function showWorking(working) {
  for (const notice of all("[data-working]")) notice.hidden = !working;
}
