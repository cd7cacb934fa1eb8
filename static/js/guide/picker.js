// Tapping or typing cards into a tray. The text field holds them, and the address keeps a copy.
import { makeCard } from "../lib/deck.js";
import { all, make, one } from "../lib/dom.js";
import { replaceAddress } from "../lib/history.ts";
import { afterTap, cardName, readCards } from "./read_cards.js";

/** @typedef {import("./read_cards.js").Card} Card */

const TAPS = ["add", "remove", "clear"];

/**
 * Show the picked cards in the tray, and mark the wild ones there and on the keys.
 * @param {HTMLFormElement} form
 * @param {Card[]} cards
 * @param {string} wild
 */
function drawCards(form, cards, wild) {
  const isWild = (rank = "") => rank === wild || rank === "joker";
  for (const card of all(".keys .card", form)) card.classList.toggle("wild", isWild(card.dataset.rank));
  const tray = one(".tray", form);
  const hadFocus = tray.contains(document.activeElement);
  tray.textContent = "";
  for (const [index, card] of cards.entries()) {
    const label = (tray.dataset.takeBack ?? "").replace("{card}", cardName(card));
    const attributes = { type: "submit", name: "remove", value: String(index), "aria-label": label };
    tray.append(make("button", attributes, makeCard(card.rank, card.suit, { wild: isWild(card.rank) })));
  }
  tray.scrollTo(tray.scrollWidth, tray.scrollHeight);
  if (hadFocus) one("[name=remove][value=last]", form).focus({ preventScroll: true });
}

/**
 * Return an address with these query parameters set, and without those of a tap.
 * @param {string} address
 * @param {Record<string, string>} kept An empty value is left out.
 */
function withQuery(address, kept) {
  const url = new URL(address, location.href);
  for (const name of [...TAPS, ...Object.keys(kept)]) url.searchParams.delete(name);
  for (const [name, value] of Object.entries(kept)) if (value) url.searchParams.set(name, value);
  return url.pathname + url.search;
}

/**
 * Put the hand and the cards in the address, for a reload, and in the links to other tabs and rules.
 * @param {{ hand: string, cards: string }} kept
 */
function keepInAddresses(kept) {
  for (const link of all("a[data-carries]")) {
    link.setAttribute("href", withQuery(link.getAttribute("href") ?? "", kept));
  }
  replaceAddress(withQuery(location.href, kept));
}

/**
 * Make a form's card keys, tray and text field work together without the server.
 * @param {HTMLFormElement} form
 * @param {() => void} changed called after every tap, keystroke and change of hand
 */
export function startPicker(form, changed) {
  const field = /** @type {HTMLInputElement} */ (one("[name=cards]", form));
  const hands = /** @type {HTMLSelectElement} */ (one("[name=hand]", form));

  function draw() {
    const { cards, error } = readCards(field.value);
    drawCards(form, cards, hands.selectedOptions[0]?.dataset.wild ?? "");
    field.setAttribute("aria-invalid", String(Boolean(error)));
    keepInAddresses({ hand: hands.value, cards: field.value });
  }
  const update = () => {
    draw();
    changed();
  };

  form.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !TAPS.includes(button.name)) return;
    event.preventDefault();
    field.value = afterTap(field.value, button.name, button.value);
    update();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    update();
    // The keyboard, or the scroll down to the field, may be hiding the answer.
    if (field.getAttribute("aria-invalid") !== "true") {
      one("[role=status]", form).scrollIntoView({ block: "nearest" });
    }
  });
  field.addEventListener("input", update);
  hands.addEventListener("change", update);

  draw();
}
