// The file pages work without this. It adds Copy, refuses a huge file before it is sent, and shows a wait.
import { enableCopying } from "./lib/copy.js";
import { all, on, toast } from "./lib/dom.js";

enableCopying();

on("change", "[data-most-bytes]", (element) => {
  const field = /** @type {HTMLInputElement} */ (element);
  const most = Number(field.dataset.mostBytes);
  if ((field.files?.[0]?.size ?? 0) <= most) return;
  field.value = "";
  toast(`This file is larger than ${most / 2 ** 20} MB. Split it, and import each part.`, "error");
});

on("submit", "form", () => showWorking(true));
// Going Back can restore the page just as it was left.
addEventListener("pageshow", () => showWorking(false));

/** @param {boolean} working */
function showWorking(working) {
  for (const notice of all("[data-working]")) notice.hidden = !working;
}
