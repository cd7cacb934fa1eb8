// The latest turns in words: beside the table on a wide screen, behind a button on a narrow one.
import { all, make, on, one } from "../lib/dom.js";
import { withCards } from "./cards.js";
import { fill } from "./screens.js";
import { turnText } from "./words.js";

/** @import {Turn} from "./types.js" */

/**
 * @param {string[]} names
 * @param {{turns: Turn[]}} scene
 */
export function drawLog(names, { turns }) {
  const told = turns.filter((turn, index) => turn.steps.length || index < turns.length - 1).reverse();
  /** @param {Turn} turn */
  const line = (turn) =>
    make("li", {}, make("b", {}, names[turn.seat]), ...withCards(` ${turnText(turn) || "passed"}.`));
  for (const list of all(".turns")) {
    fill(list, ...(told.length ? told.map(line) : [make("li", {}, "Nothing has been played yet.")]));
  }
}

export function enableLog() {
  on("click", "#show-log", (button) => showLog(button.getAttribute("aria-expanded") !== "true"));
  on("pointerdown", "#hand, .actions, #seats", closeLog);
}

export function closeLog() {
  showLog(false);
}

/** @param {boolean} open */
function showLog(open) {
  one("#show-log").setAttribute("aria-expanded", String(open));
  one("#log").classList.toggle("open", open);
}
