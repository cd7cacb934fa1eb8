// Draws the piles and the hand. A card keeps its element as it moves, so that it can slide and keep focus.
import { all, make, one } from "../lib/dom.js";
import { cardFace, cardName, inWords, sorted } from "./cards.js";
import { fitCards } from "./layout.js";
import { slide } from "./motion.js";
import { last } from "./position.js";
import { fill } from "./screens.js";
import { PERSON } from "./types.js";
import { counted, pileLabel } from "./words.js";

/** @import {Scene} from "./types.js" */
/** @typedef {{chosen: string, movable: string[], lit: string[]}} Marks */

/** @type {Map<string, SVGSVGElement>} */
const faces = new Map();

/**
 * @param {Scene} scene
 * @param {Marks} marks
 */
export function drawTable(scene, marks) {
  const { hand, piles, stock } = scene.position;
  const moved = placesChanged(scene);
  const from = new Map(moved.map((card) => [faceOf(card), startingPoint(card, scene)]));
  drawHand(sorted(hand));
  const spread = fitCards(hand.length);
  for (const [name, pile] of Object.entries(piles)) drawPile(name, pile, spread);
  one("#stock").setAttribute("aria-label", `Stock: ${counted(stock, "card")}`);
  one("#stock").classList.toggle("gone", !stock);
  one("#stock .count").textContent = String(stock);
  for (const button of all("[data-place]")) mark(button, marks);
  for (const [face, rectangle] of from) slide(face, rectangle);
}

/** @param {string} card */
function faceOf(card) {
  const face = faces.get(card) ?? cardFace(card);
  faces.set(card, face);
  return face;
}

/** @param {Scene} scene */
function placesChanged({ position }) {
  /** @param {string} card */
  const shownAt = (card) => faces.get(card)?.closest("#felt [data-place]")?.getAttribute("data-place");
  const onPiles = Object.entries(position.piles).map(([name, pile]) =>
    pile.filter((c) => shownAt(c) !== name),
  );
  return [...position.hand.filter((card) => shownAt(card) !== card), ...onPiles.flat()];
}

/**
 * Where a card is now; for one not yet in sight, the stock or the opponent who is playing it.
 * @param {string} card
 * @param {Scene} scene
 */
function startingPoint(card, { seat, turns }) {
  const played = seat !== PERSON && last(last(turns)?.steps ?? [])?.cards.includes(card);
  const origin = one(played ? `[data-seat="${seat}"]` : "#stock");
  return (faceOf(card).isConnected ? faceOf(card) : origin).getBoundingClientRect();
}

/** @param {string[]} cards */
function drawHand(cards) {
  const hand = one("#hand");
  for (const button of all("button", hand)) {
    if (cards.includes(button.dataset.place ?? "")) continue;
    if (button === document.activeElement) one("#felt").focus({ preventScroll: true });
    button.remove();
  }
  cards.forEach((card, index) => {
    const next = hand.children[index] ?? null;
    if (next?.getAttribute("data-place") === card) return;
    const attributes = { type: "button", "data-place": card, "data-label": cardName(card) };
    hand.insertBefore(make("button", attributes, faceOf(card)), next);
  });
}

/**
 * The bottom and top cards always show. Those between are tucked in when there is no room to spread them.
 * @param {string} name
 * @param {string[]} pile
 * @param {number} spread how many cards there is room to spread
 */
function drawPile(name, pile, spread) {
  const button = one(`[data-place="${name}"]`);
  const label = inWords(pileLabel(name, pile));
  if (button.dataset.cards !== pile.join()) fill(one(".cards", button), ...pile.map(faceOf));
  Object.assign(button.dataset, { label, cards: pile.join() });
  button.classList.toggle("tucked", pile.length > spread);
}

/**
 * @param {HTMLElement} button
 * @param {Marks} marks
 */
function mark(button, { chosen, movable, lit }) {
  const { place = "", label } = button.dataset;
  const note = lit.includes(place) ? ", can take it" : movable.includes(place) ? ", can move" : "";
  button.classList.toggle("movable", movable.includes(place));
  button.classList.toggle("lit", lit.includes(place));
  button.setAttribute("aria-pressed", String(place === chosen));
  button.setAttribute("aria-label", label + note);
}
