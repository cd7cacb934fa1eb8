// The meld checker shows each tap at once, and asks the server for the verdict.
import { startPicker } from "./guide/picker.js";
import { all, on, one } from "./lib/dom.js";

const form = /** @type {HTMLFormElement} */ (one("form.meld"));
const hands = /** @type {HTMLSelectElement} */ (one("[name=hand]", form));
const field = /** @type {HTMLInputElement} */ (one("[name=cards]", form));
const answer = one("#answer");

/** Make htmx ask the server for the verdict on the cards. */
function ask() {
  answer.setAttribute("aria-busy", "true");
  answer.dispatchEvent(new Event("ask"));
}

startPicker(form, ask);
// htmx is listening by the time the page has loaded.
if (field.value !== field.defaultValue || !hands.selectedOptions[0]?.defaultSelected) {
  window.addEventListener("load", ask);
}

answer.addEventListener("htmx:configRequest", (event) => {
  // Name the hand that is on show: the game may have moved on since the page was drawn.
  /** @type {CustomEvent} */ (event).detail.parameters.hand = hands.selectedIndex + 1;
});

answer.addEventListener("htmx:afterSwap", () => answer.removeAttribute("aria-busy"));

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  answer.addEventListener(failure, (event) => {
    // Said here, beside a way to retry, in place of the usual passing message.
    if (failure !== "htmx:responseError") event.stopPropagation();
    answer.textContent = "";
    answer.append(/** @type {HTMLTemplateElement} */ (one("#no-answer")).content.cloneNode(true));
    answer.removeAttribute("aria-busy");
  });
}

on("click", "[name=suit]", (chosen, event) => {
  event.preventDefault();
  for (const suit of all("[name=suit]")) suit.setAttribute("aria-pressed", String(suit === chosen));
  for (const card of all(".keys [data-suit]")) {
    card.closest(".key")?.classList.toggle("other-suit", card.dataset.suit !== chosen.getAttribute("value"));
  }
});
