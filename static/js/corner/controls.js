// Everything round the cards: the title, whose turn it is, the message and the buttons.

import { all, one } from "../lib/dom.js";
import { gettext } from "../lib/language.ts";
import { inWords, withCards } from "./cards.js";
import { canUndo } from "./position.js";
import { setChildren } from "./screens.js";
import { endingTurnDraws, gameTitle, pointsText } from "./text.js";
import { PERSON } from "./types.js";

/** @import {Scene, Table} from "./types.js" */

/**
 * Show a message under the piles, and announce it to screen readers.
 * @param {string} message
 * @param {string} [spoken] in its place, for those who cannot see the table
 */
export function showMessage(message, spoken = message) {
  setChildren(one("#message"), ...withCards(message));
  one("#spoken").textContent = inWords(spoken);
}

/**
 * Update the title and the buttons. `watching` is during playback, and `stuck` when nothing can move.
 * @param {Table} table
 * @param {Scene} scene
 * @param {{watching: boolean, stuck: boolean}} state
 */
export function drawControls(table, scene, { watching, stuck }) {
  const drawing = endingTurnDraws(table, scene.position);
  for (const title of all(".game-title")) title.textContent = gameTitle(table);
  one("#board").classList.toggle("titled", Boolean(table.practice || table.day));
  one("#turn").textContent = scene.canAct ? gettext("Your turn") : "";
  one("#standing").textContent =
    table.target && !table.practice && scene.canAct ? pointsText(table.totals[PERSON]) : "";
  one("#end-turn").textContent = drawing ? gettext("Draw & end turn") : gettext("End turn");
  one("#stock").classList.toggle("movable", scene.canAct && stuck && drawing);
  // Buttons are never really disabled, which would take the focus from a keyboard on every turn.
  for (const button of all("#end-turn, #stock, #hint"))
    button.setAttribute("aria-disabled", String(!scene.canAct));
  one("#undo").setAttribute("aria-disabled", String(!canUndo(scene)));
  const focused = document.activeElement;
  for (const button of all("#undo, #hint, #skip")) {
    button.hidden = watching !== (button.id === "skip");
    if (button.hidden && button === focused) one("#felt").focus({ preventScroll: true });
  }
}
