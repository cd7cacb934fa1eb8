// The box that turns four-colour suits on and off: templates/deck/_suit_choice.html.

import { one } from "./lib/dom.js";
import { save } from "./lib/storage.js";
import { colourSuits, FOUR_COLOURS } from "./lib/suit_colours.ts";

const choice = one(".suit-choice");
const box = one<HTMLInputElement>("input", choice);

function show() {
  box.checked = colourSuits();
}

box.addEventListener("change", () => {
  save(FOUR_COLOURS, box.checked);
  show();
});
// Going Back can bring a page out of the browser's cache, after the choice was changed on another.
addEventListener("pageshow", show);
show();
choice.hidden = false;
