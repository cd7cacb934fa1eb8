import age from "templates/offline/_age.html";
import { drawInto } from "../lib/morph.js";
import { template } from "../lib/template.js";

const MINUTES_IN = { day: 24 * 60, hour: 60, minute: 1 };

/** If this page came from the phone's cache, show a notice of how old it is. */
export function showAge() {
  const notice = /** @type {HTMLElement | null} */ (document.querySelector("#age"));
  const { cached } = document.documentElement.dataset;
  if (!notice || !cached) return;
  const minutes = (Date.now() - Number(cached)) / 60_000;
  const [unit, length] = Object.entries(MINUTES_IN).find(([, each]) => minutes >= each) ?? ["", Infinity];
  drawInto(notice, template(age)({ unit, count: Math.floor(minutes / length) }));
  notice.hidden = false;
}
