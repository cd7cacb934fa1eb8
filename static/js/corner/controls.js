// Everything round the cards: the opponents, whose turn it is, the message and the buttons.
import { makeCard } from "../lib/deck.js";
import { all, make, one } from "../lib/dom.js";
import { inWords, withCards } from "./cards.js";
import { canUndo } from "./position.js";
import { fill } from "./screens.js";
import { PERSON } from "./types.js";
import { counted, draws } from "./words.js";

/** @import {Scene, Table} from "./types.js" */

/**
 * @param {string} message
 * @param {string} [spokenFirst] for those who cannot see it elsewhere
 */
export function say(message, spokenFirst = "") {
  fill(one("#message"), ...withCards(message));
  one("#spoken").textContent = inWords(`${spokenFirst} ${message}`);
}

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {{watching: boolean, stuck: boolean}} state
 */
export function drawControls(table, scene, { watching, stuck }) {
  fill(one("#seats"), ...table.names.map((_, seat) => opponent(table, scene, seat)).slice(1));
  one("#turn").textContent = scene.seat === PERSON ? "Your turn" : `${table.names[scene.seat]}’s turn`;
  one("#standing").textContent = table.target
    ? `Hand ${table.handNumber} · You: ${table.totals[PERSON]} of ${table.target}`
    : `You: ${counted(scene.position.hand.length, "card")}`;
  one("#end-turn").textContent = draws(table, scene.position) ? "Draw & end turn" : "End turn";
  one("#stock").classList.toggle("movable", scene.open && stuck);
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

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {number} seat
 */
function opponent({ names, totals, target }, scene, seat) {
  const count = scene.position.counts[seat];
  const backs = Array.from({ length: Math.min(count, 12) }, () => makeCard("back"));
  return make(
    "li",
    { class: seat === scene.seat ? "playing" : "", "data-seat": String(seat) },
    make("span", { class: "backs" }, ...backs),
    make("b", {}, names[seat]),
    make("span", {}, counted(count, "card")),
    target ? make("span", {}, counted(totals[seat], "point")) : "",
  );
}
