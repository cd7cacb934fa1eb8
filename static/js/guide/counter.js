// The card-point counter adds up on the phone, from the values that the page was given.
import { sum } from "../core/deck_checks.js";
import { all, one } from "../lib/dom.js";
import { startPicker } from "./picker.js";
import { writeCards } from "./read_cards.js";

/**
 * @typedef {object} Counting
 * @property {{ values: Record<string, number>, copies: Record<string, number>, dealt: number }[]} hands
 * @property {Record<string, string>} lacks a sentence for each rank or suit that the deck does not have
 * @property {number} room for the cards, in characters
 * @property {string} tooLong
 */

/**
 * Check picked cards against the deck and the limit on length.
 * @param {import("./read_cards.js").Card[]} cards
 * @param {Counting} counting
 * @returns {string} why these cards cannot be counted, or ""
 */
function problemWith(cards, { lacks, room, tooLong }) {
  if (writeCards(cards).length > room) return tooLong;
  return cards.map(({ rank, suit }) => lacks[rank] ?? lacks[suit]).find(Boolean) ?? "";
}

/**
 * Show the picked cards' total, each key's value in this hand, and any warnings.
 * @param {HTMLFormElement} form
 * @param {Counting} counting
 * @param {import("./picker.js").Picked} picked
 */
function drawCount(form, counting, picked) {
  const { values, copies, dealt } = counting.hands[picked.hand - 1];
  const error = picked.error || problemWith(picked.cards, counting);
  const ranks = error ? [] : picked.cards.map(({ rank }) => rank);
  const terms = ranks.map((rank) => values[rank]);
  const isOverdrawn = (/** @type {string} */ rank) =>
    ranks.filter((each) => each === rank).length > copies[rank];

  const working = one("[data-terms]", form);
  if (error) working.textContent = working.dataset.uncounted ?? "";
  else working.textContent = terms.length > 1 ? `${terms.join(" + ")} =` : "";
  one("[data-total]", form).textContent = error ? "?" : String(sum(terms));
  one("[data-error]", form).textContent = error;
  one("[name=cards]", form).setAttribute("aria-invalid", String(Boolean(error)));
  for (const key of all("[name=add]", form)) {
    one("small", key).textContent = String(values[key.getAttribute("value") ?? ""]);
  }

  one("[data-dealt]", form).textContent = String(dealt);
  one("[data-too-many]", form).hidden = ranks.length <= dealt;
  for (const count of all("[data-copies]", form))
    count.textContent = String(copies[count.dataset.copies ?? ""]);
  one("[data-overdrawn]", form).hidden = !ranks.some(isOverdrawn);
}

/** Start the counter that is in the document, on the hand and the cards that the address names. */
export function startCounter() {
  const form = /** @type {HTMLFormElement} */ (one("form.counter"));
  const counting = JSON.parse(form.dataset.counting ?? "");
  const draw = (/** @type {import("./picker.js").Picked} */ picked) => drawCount(form, counting, picked);
  draw(startPicker(form, draw));
}
