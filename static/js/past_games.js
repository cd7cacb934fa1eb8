// Copying a notebook: Enter moves to the next player's total, and saves after the last.
import { all, on } from "./lib/dom.js";

on("keydown", "#past-game input", (field, event) => {
  if (/** @type {KeyboardEvent} */ (event).key !== "Enter") return;
  const fields = /** @type {HTMLInputElement[]} */ (all("#past-game input"));
  const later = fields.slice(fields.indexOf(/** @type {HTMLInputElement} */ (field)) + 1);
  const next = later.find((each) => each.inputMode === "numeric" && fields[fields.indexOf(each) - 1]?.value);
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
});
