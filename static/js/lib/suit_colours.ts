// This phone's choice of four-colour suits, which deck.css obeys.

import { load } from "./storage.js";

export const FOUR_COLOURS = "kings.four-colours";

/** Colour the page's suits as this phone has chosen. Return whether that is in four colours. */
export function colourSuits() {
  return document.documentElement.classList.toggle("four-colours", !!load(FOUR_COLOURS));
}
