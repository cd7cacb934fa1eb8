// The opponents across the table: a chip, a name and a fan of card backs for each.

import { makeCard } from "../lib/deck.js";
import { all, make, one } from "../lib/dom.js";
import { ngettext } from "../lib/language.ts";
import { flyCardBack, spotOf } from "./motion.js";
import { setChildren } from "./screens.js";
import { pointsText } from "./text.js";

/** @import {Arrival, Scene, Table} from "./types.js" */

export const DEAL_STEP_MS = 70;
const COLOURS = [3, 6, 2, 4]; // by seat
const MOST_BACKS = 12;

/**
 * Return a player's coloured chip, marked with their initial.
 * @type {(names: string[], seat: number) => HTMLElement}
 */
export const playerChip = (names, seat) =>
  make("span", {
    class: `player-chip seat-${COLOURS[seat]}`,
    "data-mark": names[seat][0],
    "aria-hidden": "true",
  });

/**
 * Return where on the screen an opponent's cards are held.
 * @param {number} seat
 */
export const handSpot = (seat) => spotOf(one(`[data-seat="${seat}"] .backs`));

/**
 * Update each opponent's cards and points, and mark whose turn it is.
 * @param {Table} table
 * @param {Scene} scene
 * @param {Arrival} arrival
 */
export function drawSeats({ names, totals, target, practice }, scene, arrival) {
  if (arrival) setChildren(one("#seats"), ...names.map((_, seat) => emptySeat(names, seat)).slice(1));
  one("#seats").dataset.opponents = String(names.length - 1);
  all("#seats li").forEach((item, index) => {
    const seat = index + 1;
    const count = scene.position.counts[seat];
    item.classList.toggle("playing", seat === scene.seat);
    // The words are apart from the number, so that a crowded table can hide them.
    const [before, after] = ngettext("%(count)s card", "%(count)s cards", count).split(String(count));
    setChildren(one(".held", item), make("span", {}, before), String(count), make("span", {}, after));
    one(".total", item).textContent = target && !practice ? pointsText(totals[seat]) : "";
    fanCardBacks(one(".backs", item), Math.min(count, MOST_BACKS), arrival);
  });
}

/**
 * Fly a card from the stock for each that an opponent has gained. The stock must be in its place by now.
 * @param {Scene} scene
 * @param {Arrival} arrival
 */
export function flyDraws({ position }, arrival) {
  all("#seats li").forEach((item, index) => {
    const count = position.counts[index + 1];
    const drawn = arrival === "laid" ? 0 : count - Number(item.dataset.count ?? 0);
    item.dataset.count = String(count);
    for (let card = 0; card < drawn; card++)
      flyCardBack(handSpot(index + 1), (card + index / 3) * DEAL_STEP_MS);
  });
}

/**
 * Return an opponent's list item, with no cards or figures in it yet.
 * @param {string[]} names
 * @param {number} seat
 */
function emptySeat(names, seat) {
  const figures = [make("span", { class: "held" }), " ", make("span", { class: "total" })];
  const words = make("span", { class: "words" }, make("b", {}, names[seat]), " ", ...figures);
  return make(
    "li",
    { "data-seat": String(seat) },
    make("span", { class: "backs" }),
    make("span", { class: "badge" }, playerChip(names, seat), words),
  );
}

/**
 * Fan out `count` card backs in an opponent's hand.
 * @param {HTMLElement} backs
 * @param {number} count
 * @param {Arrival} arrival
 */
function fanCardBacks(backs, count, arrival) {
  while (backs.children.length > count) backs.lastChild?.remove();
  while (backs.children.length < count) backs.append(makeCard("back"));
  all(".card", backs).forEach(({ style }, index) => {
    const degrees = (index - (count - 1) / 2) * Math.min(13, 62 / count);
    style.transform = `rotate(calc(${degrees}deg * var(--spread, 1)))`;
    if (arrival === "laid") style.animation = "none";
    if (arrival === "dealt") style.animationDelay = `${index * DEAL_STEP_MS}ms`;
  });
}
