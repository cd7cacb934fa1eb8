// Makes small cards by copying the ones in templates/deck/_blanks.html, which the page must include.
import { all, one } from "./dom.js";

/**
 * Return a new small playing card, as an SVG element.
 * @param {string} rank A to K, "joker" or "back"
 * @param {string} [suit] C, D, H, S or *; none for a card whose suit is unknown
 * @param {{wild?: boolean, spoken?: string}} [options] `spoken` names the card for a screen reader
 * @returns {SVGSVGElement}
 */
export function makeCard(rank, suit = "", { wild = false, spoken = "" } = {}) {
  const blanks = /** @type {HTMLTemplateElement} */ (one("template#deck")).content;
  const blank = one(`[data-rank="${rank}"]${suit ? "[data-suit]" : ":not([data-suit])"}`, blanks);
  const card = /** @type {SVGSVGElement} */ (/** @type {Element} */ (document.importNode(blank, true)));
  if (suit) card.dataset.suit = suit;
  for (const pip of all('[href="#suit-S"]', card)) pip.setAttribute("href", `#suit-${suit}`);
  card.classList.toggle("wild", wild);
  if (spoken) {
    card.removeAttribute("aria-hidden");
    card.setAttribute("role", "img");
    card.setAttribute("aria-label", spoken);
  }
  return card;
}
