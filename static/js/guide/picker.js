// Tapping cards into a tray. The text field holds them, and every key is a submit button,
// so whatever this cannot read, such as a typed "queen", simply goes to the server as a form.
import { all, make, one } from "../lib/dom.js";

/** @typedef {{ cards: string[], hand: number }} Picked */

const form = /** @type {HTMLFormElement} */ (one(".picker"));
const field = /** @type {HTMLInputElement} */ (one("[name=cards]", form));
const hands = /** @type {HTMLSelectElement} */ (one("[name=hand]", form));
const tray = one(".tray", form);
const keys = /** @type {HTMLButtonElement[]} */ (all("[name=add]", form));

/** @param {string} word */
function keyFor(word) {
  return keys.find((key) => key.value.toLowerCase() === word.toLowerCase());
}

/** @returns {string[] | null} null if the field holds anything that no key would write */
function readCards() {
  const cards = (field.value.match(/\S+/g) ?? []).map((word) => keyFor(word)?.value ?? "");
  return cards.includes("") ? null : cards;
}

/**
 * @param {string[]} cards
 * @param {HTMLButtonElement} button
 */
function afterTap(cards, { name, value }) {
  if (name === "add") return [...cards, value];
  const removed = value === "last" ? cards.length - 1 : Number(value);
  return cards.filter((_, index) => index !== removed);
}

/**
 * @param {string} card
 * @param {number} index
 */
function trayButton(card, index) {
  const face = one(".face", keyFor(card));
  const label = `Take back ${face.getAttribute("aria-label")}`;
  const attributes = { type: "submit", name: "remove", value: String(index), "aria-label": label };
  return make("button", attributes, face.cloneNode(true));
}

/** @param {string[]} cards */
function draw(cards) {
  const hadFocus = tray.contains(document.activeElement);
  const wilds = ["joker", hands.selectedOptions[0]?.dataset.wild];
  for (const face of all(".keys .face", form)) {
    face.classList.toggle("is-wild", wilds.includes(face.dataset.rank));
  }
  tray.textContent = "";
  tray.append(...cards.map(trayButton));
  tray.scrollTo(tray.scrollWidth, tray.scrollHeight);
  if (hadFocus) one("[name=remove][value=last]", form).focus({ preventScroll: true });
  field.removeAttribute("aria-invalid");
}

/** So that a reload, or a phone waking up, finds the same cards. */
function keepInAddress() {
  const query = new URLSearchParams(location.search);
  for (const tap of ["add", "remove", "clear"]) query.delete(tap);
  query.set("hand", hands.value);
  query.set("cards", field.value);
  try {
    history.replaceState(null, "", `?${query}`);
  } catch {
    // Safari limits how often the address may change; a later tap catches up.
  }
}

/** @param {(picked: Picked) => void} changed */
export function startPicker(changed) {
  /** @returns {boolean} whether the cards could be read */
  function update() {
    const cards = readCards();
    if (!cards) return false;
    draw(cards);
    keepInAddress();
    changed({ cards, hand: Number(hands.value) });
    return true;
  }

  form.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !["add", "remove", "clear"].includes(button.name)) return;
    const cards = button.name === "clear" ? [] : readCards();
    if (!cards) return;
    event.preventDefault();
    field.value = afterTap(cards, button).join(" ");
    update();
  });
  form.addEventListener("submit", (event) => {
    if (update()) event.preventDefault();
  });
  field.addEventListener("input", update);
  hands.addEventListener("change", () => update() || form.submit());
}
