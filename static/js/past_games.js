// Copying a notebook: Enter moves to the next field that needs typing, and saves after the last.
import { all, on } from "./lib/dom.js";

on("keydown", "#past-game input", (field, event) => {
  if (/** @type {KeyboardEvent} */ (event).key !== "Enter") return;
  const next = nextField(/** @type {HTMLInputElement} */ (field));
  if (!next) return;
  event.preventDefault();
  next.closest("details")?.setAttribute("open", "");
  next.focus();
  next.select();
});

/**
 * Return the next total that has a name, or else the next name while names are still being typed.
 * @param {HTMLInputElement} field
 */
function nextField(field) {
  const names = /** @type {HTMLInputElement[]} */ (all("#past-game [list]"));
  const totals = /** @type {HTMLInputElement[]} */ (all("#past-game [inputmode]"));
  const row = totals.indexOf(field); // -1 for the date and the names
  const first = row < 0 ? Math.max(names.indexOf(field), 0) : row + 1;
  const total = totals.find((_, at) => at >= first && names[at].value);
  if (total || names.includes(field)) return total;
  return row < 0 || names[row].value !== names[row].defaultValue ? names[first] : undefined;
}
