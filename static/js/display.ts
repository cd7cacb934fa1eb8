// The table display. The server draws it again whenever anything has changed, and this sizes it to the screen.

import { keepAwake } from "./lib/awake.ts";
import { all, one } from "./lib/dom.js";
import { followStream } from "./lib/live_page.ts";
import { colourSuits } from "./lib/suit_colours.ts";

const [SMALLEST_PX, LARGEST_PX] = [14, 120];
const MOST_COLUMNS = 8;

const wantAwake = keepAwake();
colourSuits();

function drawn() {
  wantAwake(all("[data-running]").length > 0);
  fit();
}

/** On a wide screen, choose the number of columns that lets the type be largest with nothing to scroll. */
function fit() {
  const [hall] = all("#hall");
  if (!hall) return;
  hall.removeAttribute("style");
  hall.classList.remove("scrolling");
  if (getComputedStyle(hall).display !== "flex") return;
  const fits = (columns: number, size: number) => {
    hall.style.setProperty("--columns", String(columns));
    hall.style.setProperty("--size", `${size}px`);
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth <= innerWidth && scrollHeight <= innerHeight;
  };
  const most = Math.min(all(".table").length, MOST_COLUMNS);
  let best = { columns: 0, size: SMALLEST_PX - 1 };
  for (let columns = 1; columns <= most; columns++) {
    for (let tooLarge = LARGEST_PX; fits(columns, best.size + 1) && tooLarge > best.size + 1; ) {
      const size = Math.ceil((best.size + tooLarge) / 2);
      if (fits(columns, size)) best = { columns, size };
      else tooLarge = size;
    }
  }
  if (best.columns) fits(best.columns, best.size);
  else {
    hall.removeAttribute("style");
    hall.classList.add("scrolling");
  }
}

addEventListener("resize", fit);
addEventListener("htmx:afterSwap", drawn);
drawn();
followStream((trouble) => {
  one("#trouble").textContent = trouble;
});
