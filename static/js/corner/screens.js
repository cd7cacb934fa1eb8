// Which screen is up, and the notice that lies over all of them.
import { all, one } from "../lib/dom.js";

const NOTICE_MS = 8000;
const ARRIVAL_MS = 450;
let noticeTimer = 0;

/** @param {"setup" | "board" | "question" | "share"} name */
export function showScreen(name) {
  if (isShowing(name)) return;
  if (document.querySelector(".screen:not([hidden])")) ignoreTapsBriefly(one(`#${name}`));
  for (const screen of all(".screen")) screen.hidden = screen.id !== name;
  window.scrollTo(0, 0);
  const ended = name === "board" && isShowing("result");
  one(ended ? "#headline" : `#${name} [tabindex="-1"]`).focus({ preventScroll: true });
}

/**
 * Shows the result in the table's place, or brings the table back.
 * @param {boolean} ended
 */
export function showEnding(ended) {
  const changed = isShowing("result") !== ended;
  one("#result").hidden = !ended;
  one("#board").classList.toggle("ended", ended);
  if (!changed) return;
  ignoreTapsBriefly(one("#board"));
  one("#result").scrollTop = 0;
  one(ended ? "#headline" : "#felt").focus({ preventScroll: true });
}

/**
 * The second half of a double tap must not land on whatever the new screen has in that spot.
 * @param {HTMLElement} screen
 */
function ignoreTapsBriefly(screen) {
  screen.classList.add("arriving");
  setTimeout(() => screen.classList.remove("arriving"), ARRIVAL_MS);
}

/** @param {string} name */
export function isShowing(name) {
  return !one(`#${name}`).hidden;
}

/**
 * @param {string} text "" when all is well
 * @param {boolean} [briefly]
 */
export function showTrouble(text, briefly = false) {
  const notice = one("#trouble");
  clearTimeout(noticeTimer);
  if (notice.textContent !== text) notice.textContent = text; // so that a retry is not read out again
  if (text && briefly) noticeTimer = setTimeout(() => showTrouble(""), NOTICE_MS);
}

/**
 * @param {Element} parent
 * @param {...(Node | string)} children
 */
export function fill(parent, ...children) {
  parent.textContent = "";
  parent.append(...children);
}
