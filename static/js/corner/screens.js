// Which screen is up, and the notice that lies over all of them.
import { all, one } from "../lib/dom.js";
import { moveToEntry } from "./back.js";

const NOTICE_MS = 8000;
const DOUBLE_TAP_MS = 450;
let noticeTimer = 0;
/** @type {Map<HTMLElement, number>} the latest timer of each element that has ignored taps */
const tapTimers = new Map();

/**
 * Show one screen, hide the others, and move the focus to it.
 * @param {"setup" | "board" | "question" | "share"} name
 */
export function showScreen(name) {
  moveToEntry(name === "setup" ? "menu" : "table");
  if (isShowing(name)) return;
  if (document.querySelector(".screen:not([hidden])")) ignoreTapsBriefly(one(`#${name}`));
  for (const screen of all(".screen")) screen.hidden = screen.id !== name;
  window.scrollTo(0, 0);
  const ended = name === "board" && isShowing("result");
  one(ended ? "#headline" : `#${name} [tabindex="-1"]`).focus({ preventScroll: true });
}

/**
 * Show the result in the table's place, or bring the table back.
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
 * Make an element ignore taps for a moment, so that the second half of a double tap does nothing.
 * @param {HTMLElement} element
 */
export function ignoreTapsBriefly(element) {
  element.classList.add("ignores-taps");
  const timer = setTimeout(() => {
    if (tapTimers.get(element) === timer) element.classList.remove("ignores-taps");
  }, DOUBLE_TAP_MS);
  tapTimers.set(element, timer);
}

/** @param {string} name */
export function isShowing(name) {
  return !one(`#${name}`).hidden;
}

/**
 * Show a notice about the connection or a refusal, over whichever screen is up.
 * @param {string} text "" when all is well
 * @param {boolean} [briefly]
 */
export function showNotice(text, briefly = false) {
  const notice = one("#notice");
  clearTimeout(noticeTimer);
  if (notice.textContent !== text) notice.textContent = text; // so that a retry is not read out again
  noticeTimer = text && briefly ? setTimeout(() => showNotice(""), NOTICE_MS) : 0;
}

/** Take down a notice about the connection, but leave one that will go by itself. */
export function clearLastingNotice() {
  if (!noticeTimer) showNotice("");
}

/**
 * Replace an element's children. Older phones have no `replaceChildren`.
 * @param {Element} parent
 * @param {...(Node | string)} children
 */
export function setChildren(parent, ...children) {
  parent.textContent = "";
  parent.append(...children);
}
