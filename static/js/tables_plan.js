// The Tables page: swaps two seats with no round trip. Without this script the same buttons ask the server.
import { parsePath, pathOf } from "./lib/addresses.js";
import { all, on, one } from "./lib/dom.js";
import { DOUBLE_TAP_MS } from "./lib/double_tap.js";
import { amendHistory } from "./lib/page.js";

/** @type {HTMLFormElement} */
const form = one("#plan");

/**
 * Make this history entry New game, with the same people and rules. This page answers a POST, so Back or a
 * reload would otherwise show the browser's own error page.
 */
function leadBackToNewGame() {
  const data = new FormData(form);
  const fields = [...data].filter(([name]) => name.startsWith("rules-"));
  const lineup = { names: data.getAll("player"), dealer: null, typed: "", fields };
  amendHistory({ lineup }, `${pathOf(parsePath(location.pathname).key)}games/new/`);
}

/** Start games appears just where Split into tables was, so let a double tap pass before it can be pressed. */
function ignoreSecondTap() {
  const { style } = one("[name=start]");
  style.pointerEvents = "none";
  setTimeout(() => style.removeProperty("pointer-events"), DOUBLE_TAP_MS - performance.now());
}

leadBackToNewGame();
ignoreSecondTap();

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
