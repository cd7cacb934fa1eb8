// Drawing the piles and the hand. A card keeps its element as it moves, so that it can fly and keep focus.

import { all, make, one } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/language.ts";
import { cardFace, cardName, inWords, showIndex, sortCards } from "./cards.js";
import { HEIGHT_PER_WIDTH, handRows, layOutHand, layOutPiles, SMALLEST_TARGET } from "./layout.js";
import { fly, isMotionAllowed, spotOf, transform } from "./motion.js";
import { last } from "./position.js";
import { setChildren } from "./screens.js";
import { DEAL_STEP_MS, handSpot } from "./seats.js";
import { pileLabel } from "./text.js";
import { PERSON } from "./types.js";

/** @import {Edge, Pose} from "./layout.js" */
/** @import {Spot} from "./motion.js" */
/** @import {Arrival, Scene} from "./types.js" */
/** @typedef {{chosen: string, movable: string[], lit: string[]}} Marks */
/** @typedef {Map<string, Spot & {place: string, edge?: Edge}>} Spots */

const LANDING_MS = 200;
const DRAWN_WIDTH = 60; // of a card in the deck's own units

/** @type {Map<string, SVGSVGElement>} */
const faces = new Map();
/** @type {Spots} */
let spots = new Map();

/**
 * Lay out the hand, the piles and the stock, and fly each card that has moved.
 * @param {Scene} scene
 * @param {Marks} marks
 * @param {Arrival} arrival
 */
export function drawTable(scene, marks, arrival) {
  const { hand, piles, stock } = scene.position;
  const before = arrival ? new Map() : spots;
  for (const [card, spot] of before) {
    if (faceOf(card).closest(".carried")) Object.assign(spot, spotOf(faceOf(card)), { width: spot.width });
  }
  spots = new Map();
  drawHand(sortCards(hand), marks);
  drawPiles(piles);
  one("#stock").setAttribute("aria-label", ngettext("Deck: %(count)s card", "Deck: %(count)s cards", stock));
  one("#stock").classList.toggle("gone", !stock);
  one("#stock .count").textContent = String(stock);
  for (const button of all("[data-place]")) markButton(button, marks);
  // A card keeps its whole face until the one that covers it has landed.
  if (arrival || !isMotionAllowed()) showEdges();
  else setTimeout(showEdges, LANDING_MS);
  if (arrival === "laid") return;

  let order = 0;
  for (const [card, to] of spots) {
    const from = before.get(card);
    const delay = arrival ? ++order * DEAL_STEP_MS : 0;
    if (from && Math.hypot(from.x - to.x, from.y - to.y) < 1) continue;
    if (faceOf(card).closest(".carried")) continue;
    fly(faceOf(card), from ?? cardOrigin(card, scene), to, {
      over: !arrival && from?.place !== to.place,
      delay,
    });
  }
}

/** Move each covered card's index to the strip of it that shows. */
function showEdges() {
  for (const [card, { edge }] of spots) showIndex(faceOf(card), edge);
}

/**
 * Return the nearest of these piles whose top card is close to the point, or "".
 * @param {string[]} names
 * @param {{x: number, y: number}} point
 */
export function pileNear(names, { x, y }) {
  const gaps = names.map((name) => {
    const top = spotOf(last(all(`[data-place="${name}"] .slot, [data-place="${name}"] .card`)));
    return { name, gap: Math.hypot(top.x - x, top.y - y) / top.width };
  });
  return gaps.sort((first, second) => first.gap - second.gap).find(({ gap }) => gap < 0.8)?.name ?? "";
}

/**
 * Return the one element for this card, made when it is first needed.
 * @param {string} card
 */
function faceOf(card) {
  const face = faces.get(card) ?? cardFace(card);
  faces.set(card, face);
  return face;
}

/**
 * Return where a card that was not in sight comes from: the opponent who played it, or the stock.
 * @param {string} card
 * @param {Scene} scene
 */
function cardOrigin(card, { turns }) {
  const seat = turns.find(({ steps }) => steps.some(({ cards }) => cards.includes(card)))?.seat ?? PERSON;
  return seat === PERSON ? spotOf(one("#stock .card")) : handSpot(seat);
}

/**
 * Lay out a button for each card in the hand, and raise those that can move.
 * @param {string[]} cards
 * @param {Marks} marks
 */
function drawHand(cards, { chosen, movable }) {
  const hand = one("#hand");
  for (const button of all("button", hand)) {
    if (cards.includes(button.dataset.place ?? "")) continue;
    if (button === document.activeElement) one("#felt").focus({ preventScroll: true });
    button.remove();
  }
  const rows = handRows(cards.length, hand.clientWidth);
  one("#felt").style.setProperty("--least-hand", `${Math.max(2, rows) * SMALLEST_TARGET + 2}px`);
  const box = hand.getBoundingClientRect();
  const { width, height, stepX, stepY, poses, rise } = layOutHand(cards.length, box.width, box.height);
  sizeCards(hand, width, height);
  cards.forEach((card, index) => {
    const next = hand.children[index] ?? null;
    if (next?.getAttribute("data-place") !== card) {
      const attributes = { type: "button", "data-place": card, "data-label": cardName(card) };
      hand.insertBefore(make("button", attributes, make("span", { class: "cards" }, faceOf(card))), next);
    }
    // The button is the part of its card that the next ones leave in sight.
    const { x, y, turn } = poses[index];
    Object.assign(/** @type {HTMLElement} */ (hand.children[index]).style, {
      width: `${stepX}px`,
      height: `${Math.min(stepY, height)}px`,
      margin: `${y - height / 2}px 0 0 ${x - width / 2}px`,
    });
    const lift = (movable.includes(card) ? rise : 0) + (card === chosen ? 6 : 0);
    placeCard(card, card, { x, y: y - lift, turn }, box, width);
  });
}

/**
 * Lay out each pile's cards, its empty slot and its key.
 * @param {Record<string, string[]>} piles
 */
function drawPiles(piles) {
  const area = one("#piles");
  const { width, height, inRows, poses } = layOutPiles(area.clientWidth, area.clientHeight);
  const centre = spotOf(area);
  sizeCards(area, width, height);
  area.classList.toggle("in-rows", inRows);
  for (const [name, pile] of Object.entries(piles)) {
    const button = one(`[data-place="${name}"]`);
    const laid = pile.map(faceOf);
    const cards = one(".cards", button);
    if (button.dataset.cards !== pile.join() || cards.children.length !== pile.length)
      setChildren(cards, ...laid);
    Object.assign(button.dataset, { label: inWords(pileLabel(name, pile)), cards: pile.join() });
    const [slot] = poses(name, 1);
    const laidAt = pile.length ? poses(name, pile.length) : [];
    one(".slot", button).style.transform = transform(slot.x, slot.y, slot.turn);
    // A pile's key is written on its outer edge.
    const { x, y, turn } = last(laidAt) ?? slot;
    const [keyX, keyY] = y ? [0, (Math.sign(y) * height) / 2] : [(Math.sign(x) * width) / 2, 0];
    one("kbd", button).style.transform = `${transform(x, y, turn)} ${transform(keyX, keyY, -turn)}`;
    laidAt.forEach((pose, index) => {
      placeCard(
        pile[index],
        name,
        index < pile.length - 1 ? pose : { ...pose, edge: undefined },
        centre,
        width,
      );
    });
  }
}

/**
 * Set the size of the cards in an area.
 * @param {HTMLElement} area
 * @param {number} width
 * @param {number} height
 */
function sizeCards({ style }, width, height) {
  style.setProperty("--card", `${width}px`);
  style.setProperty("--card-height", `${height}px`);
  // A squat card loses its foot, so its picture moves up by as much.
  style.setProperty("--lift", `${(height / width - HEIGHT_PER_WIDTH) * DRAWN_WIDTH}px`);
}

/**
 * Put a card in its pose, and note where on the screen that is.
 * @param {string} card
 * @param {string} place
 * @param {Pose} pose
 * @param {{x: number, y: number}} zero where the pose is measured from, on the screen
 * @param {number} width
 */
function placeCard(card, place, { x, y, turn, edge }, zero, width) {
  faceOf(card).style.transform = transform(x, y, turn);
  if (!edge) showIndex(faceOf(card));
  spots.set(card, { place, x: zero.x + x, y: zero.y + y, turn, width, edge });
}

/**
 * Mark a card or a pile as chosen, movable or able to take the choice, in its look and its label.
 * @param {HTMLElement} button
 * @param {Marks} marks
 */
function markButton(button, { chosen, movable, lit }) {
  const { place = "", label = "" } = button.dataset;
  let spoken = label;
  if (lit.includes(place)) spoken = gettext("%(label)s, can take it", { label });
  else if (movable.includes(place)) spoken = gettext("%(label)s, can move", { label });
  button.classList.toggle("movable", movable.includes(place));
  button.classList.toggle("lit", lit.includes(place));
  button.setAttribute("aria-pressed", String(place === chosen));
  button.setAttribute("aria-label", spoken);
}
