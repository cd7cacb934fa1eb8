// The Tables page: swaps two seats with no round trip. Without this script the same buttons ask the server.
import { all, on, one } from "./lib/dom.js";

/** @type {HTMLFormElement} */
const form = one("#plan");

on("click", "#plan [name=swap]", (tapped, event) => {
  event.preventDefault();
  const [held] = all("[name=swap][aria-pressed=true]");
  (held ?? tapped).setAttribute("aria-pressed", String(!held));
  form.held.value = held ? "" : tapped.getAttribute("value");
  if (!held || held === tapped) return;
  const [seat, otherSeat] = [held, tapped].map((button) => /** @type {Element} */ (button.parentElement));
  const moving = [...seat.children];
  seat.append(...otherSeat.children);
  otherSeat.append(...moving);
  held.focus();
  form.order.value = "";
  for (const button of all("[name=by]")) button.setAttribute("aria-pressed", "false");
  const said = one("#swapped");
  said.textContent = `${held.textContent} ${said.dataset.between} ${tapped.textContent}.`;
});
