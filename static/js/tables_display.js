// The group's display. The server draws it again whenever anything in the group has changed.
import { keepAwake } from "./game/awake.js";
import { followGroup } from "./group/live.js";
import { parsePath, pathOf } from "./lib/addresses.js";
import { all, one } from "./lib/dom.js";
import { drawInto } from "./lib/morph.js";
import { afterLoad } from "./lib/page.js";
import { request } from "./lib/request.js";
import { getSentence } from "./lib/sentences.js";
import { cacheThisPage } from "./offline/caching.js";
import { reloadForUpgrade } from "./sync/follower.js";

const [SMALLEST_PX, LARGEST_PX] = [14, 120];
const MOST_COLUMNS = 8;
const screen = one("#screen");
const wantAwake = keepAwake();

/** Fetch the display's HTML and show it, or show why not. Return whether it came. */
async function refresh() {
  const { data, errorText, gone } = await request(`${pathOf(parsePath(location.pathname).key)}display/`);
  if (data && data.release !== document.documentElement.dataset.release) reloadForUpgrade();
  else if (data) {
    drawInto(screen, data.html);
    wantAwake(data.running);
    fit();
  }
  one("#trouble").textContent = data ? "" : gone ? errorText : getSentence("trying again");
  return !!data;
}

/** On a wide screen, choose the number of columns that lets the type be largest with nothing to scroll. */
function fit() {
  const [hall] = all("#hall");
  if (!hall) return;
  hall.removeAttribute("style");
  hall.classList.remove("scrolling");
  if (getComputedStyle(hall).display !== "flex") return;
  /** @type {(columns: number, size: number) => boolean} */
  const fits = (columns, size) => {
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
fit();
followGroup(parsePath(location.pathname).key, refresh, Number(screen.dataset.pollMs));
if (navigator.serviceWorker) afterLoad(cacheThisPage);
