// The latest turns in words: beside the table on a wide screen, behind a button on a narrow one.
import { make, on, one } from "../lib/dom.js";
import { gettext } from "../lib/language.ts";
import { withCards } from "./cards.js";
import { setChildren } from "./screens.js";
import { playerChip } from "./seats.js";
import { turnText } from "./turn_text.js";

/** @import {Turn} from "./types.js" */

/**
 * List the latest turns, newest first.
 * @param {string[]} names
 * @param {Turn[]} turns
 * @param {boolean} over whether the last turn has ended, so that having no steps makes it a pass
 */
export function drawLog(names, turns, over) {
  const told = turns.filter((turn, index) => over || turn.steps.length || index < turns.length - 1).reverse();
  /** @param {Turn} turn */
  const line = (turn) =>
    make("li", {}, playerChip(names, turn.seat), make("span", {}, ...withCards(turnText(names, turn))));
  setChildren(
    one("#turns"),
    ...(told.length ? told.map(line) : [make("li", {}, gettext("Nothing has been played yet."))]),
  );
}

/** Make the Turns button open and close the log, and a touch on the table close it. */
export function enableLog() {
  on("click", "#show-log", (button) => showLog(button.getAttribute("aria-expanded") !== "true"));
  on("pointerdown", "#hand, .actions, #seats, #result", closeLog);
}

export function closeLog() {
  showLog(false);
}

/** @param {boolean} open */
function showLog(open) {
  one("#show-log").setAttribute("aria-expanded", String(open));
  one("#log").classList.toggle("open", open);
}
