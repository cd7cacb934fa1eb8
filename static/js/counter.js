// The card-point counter adds up on the phone, from the values that the page was given.
import { startPicker } from "./guide/picker.js";
import { all, one } from "./lib/dom.js";

/** @type {{ values: Record<string, number>[], copies: Record<string, number>, cardsDealt: number }} */
const { values, copies, cardsDealt } = JSON.parse(one(".counter").dataset.counting ?? "");

/** @param {string[]} cards */
function warnAbout(cards) {
  const isOverdrawn = (/** @type {string} */ rank) =>
    cards.filter((card) => card === rank).length > (copies[rank] ?? 0);
  one("[data-too-many]").hidden = cards.length <= cardsDealt;
  one("[data-overdrawn]").hidden = !cards.some(isOverdrawn);
  document.querySelector("[data-unread]")?.remove();
}

startPicker(({ cards, hand }) => {
  const worth = (/** @type {string} */ rank) => values[hand - 1]?.[rank] ?? 0;
  const terms = cards.map(worth);
  one("[data-terms]").textContent = terms.length > 1 ? `${terms.join(" + ")} =` : "";
  one("[data-total]").textContent = String(terms.reduce((sum, term) => sum + term, 0));
  for (const key of all("[name=add]")) {
    one("small", key).textContent = String(worth(key.getAttribute("value") ?? ""));
  }
  warnAbout(cards);
});
