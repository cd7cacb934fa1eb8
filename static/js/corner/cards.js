// Drawing and naming cards.
import { makeCard } from "../lib/deck.js";
import { make, one } from "../lib/dom.js";
import { gettext } from "../lib/language.ts";

const RANKS = ["K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2", "A"];
/** @type {Record<string, string>} */
const WORDS = {
  K: gettext("king"),
  Q: gettext("queen"),
  J: gettext("jack"),
  A: gettext("ace"),
  S: gettext("spades"),
  C: gettext("clubs"),
  H: gettext("hearts"),
  D: gettext("diamonds"),
};
/** @type {Record<string, number[]>} the rank's x and y, then the suit's, on a card of 60 by 84 */
const INDEX_AT = {
  left: [13.5, 22, 13.5, 34],
  right: [46.5, 22, 46.5, 34],
  head: [20, 21, 41, 13],
  foot: [20, 79, 41, 71],
};
const SVG = "http://www.w3.org/2000/svg";

/** @param {string} card */
const rankOf = (card) => card.slice(0, -1);
/** @param {string} card */
const suitOf = (card) => card.slice(-1);

/**
 * Return a card's name in words, such as "10 of hearts".
 * @param {string} card
 */
export function cardName(card) {
  return gettext("%(rank)s of %(suit)s", {
    rank: WORDS[rankOf(card)] ?? rankOf(card),
    suit: WORDS[suitOf(card)],
  });
}

/**
 * Return the cards with kings first, the way that piles are built.
 * @param {string[]} cards
 */
export function sortCards(cards) {
  /** @param {string} card */
  const place = (card) => RANKS.indexOf(rankOf(card)) * 4 + "SCHD".indexOf(suitOf(card));
  return [...cards].sort((first, second) => place(first) - place(second));
}

/**
 * Return a new element that shows the card. `spoken` is its name for a screen reader.
 * @param {string} card
 * @param {string} [spoken]
 */
export function cardFace(card, spoken) {
  return makeCard(rankOf(card), suitOf(card), { spoken });
}

/**
 * Move a card's rank and suit to the strip of it that can be seen.
 * @param {SVGSVGElement} face
 * @param {import("./layout.js").Edge} [edge] none when the whole card shows
 */
export function showIndex(face, edge) {
  if ((face.dataset.edge ?? "") === (edge ?? "")) return;
  const [x, y, pipX, pipY] = INDEX_AT[edge ?? "left"] ?? INDEX_AT.left;
  face.dataset.edge = edge ?? "";
  one("text", face).setAttribute("x", String(x));
  one("text", face).setAttribute("y", String(y));
  one("use", face).setAttribute("transform", `translate(${pipX} ${pipY})scale(.7)`);
}

/**
 * Return a card small enough to sit in a sentence.
 * @param {string} card
 */
export function cardChip(card) {
  const attributes = { class: "chip", "data-suit": suitOf(card), role: "img", "aria-label": cardName(card) };
  return make("span", attributes, rankOf(card), suitSymbol(suitOf(card)));
}

/**
 * Return a sentence as nodes, with each {10H} turned into a small card.
 * @param {string} text
 */
export function withCards(text) {
  return text.split(/[{}]/).map((part, index) => (index % 2 ? cardChip(part) : part));
}

/**
 * Return a sentence with each {10H} spelled out, for a screen reader.
 * @param {string} text
 */
export function inWords(text) {
  return text.replace(/{(\w+)}/g, (_, card) => cardName(card));
}

/**
 * Return a suit's symbol as an SVG element.
 * @param {string} suit
 */
function suitSymbol(suit) {
  const svg = document.createElementNS(SVG, "svg");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#suit-${suit}`);
  svg.setAttribute("viewBox", "-10.5 -10.5 21 21");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}
