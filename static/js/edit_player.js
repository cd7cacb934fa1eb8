// Shows the mark on every chip as it is typed.
import { all, on } from "./lib/dom.js";

on("input", "[name=mark]", (field) => {
  const { value } = /** @type {HTMLInputElement} */ (field);
  for (const chip of all(".colours .player-chip")) chip.dataset.mark = value.trim();
});
