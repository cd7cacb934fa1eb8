// Everything round the cards: the title, whose turn it is, the message and the buttons.
import { all, one } from "../lib/dom.js";
import { inWords, withCards } from "./cards.js";
import { canUndo } from "./position.js";
import { fill } from "./screens.js";
import { PERSON } from "./types.js";
import { counted, draws, gameTitle } from "./words.js";

/** @import {Scene, Table} from "./types.js" */

/**
 * @param {string} message
 * @param {string} [spoken] in its place, for those who cannot see the table
 */
export function say(message, spoken = message) {
  fill(one("#message"), ...withCards(message));
  one("#spoken").textContent = inWords(spoken);
}

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {{watching: boolean, stuck: boolean}} state
 */
export function drawControls(table, scene, { watching, stuck }) {
  const drawing = draws(table, scene.position);
  for (const title of all(".game-title")) title.textContent = gameTitle(table);
  one("#turn").textContent = scene.open ? "Your turn" : "";
  one("#standing").textContent = table.target && scene.open ? counted(table.totals[PERSON], "pt") : "";
  one("#end-turn").textContent = drawing ? "Draw & end turn" : "End turn";
  one("#stock").classList.toggle("movable", scene.open && stuck && drawing);
  // Buttons are never really disabled, which would take the focus from a keyboard on every turn.
  for (const button of all("#end-turn, #stock, #hint"))
    button.setAttribute("aria-disabled", String(!scene.open));
  one("#undo").setAttribute("aria-disabled", String(!canUndo(scene)));
  const focused = document.activeElement;
  for (const button of all("#undo, #hint, #skip")) {
    button.hidden = watching !== (button.id === "skip");
    if (button.hidden && button === focused) one("#felt").focus({ preventScroll: true });
  }
}
