// Scores and Sheet are one page, so they switch with no round trip. The address and the tabs follow the game shown.
import { parsePath, pathOf } from "../lib/addresses.js";
import { all, on } from "../lib/dom.js";
import { amendHistory } from "../lib/page.js";

/**
 * Switch between Scores and Sheet in the page, and keep the address and the tabs' links on the game shown.
 * @param {import("./scoreboard.js").Scoreboard} board
 */
export function enableTabs(board) {
  const { dataset } = board.root;
  dataset.tab = location.pathname.endsWith("/sheet/") ? "sheet" : "scores";
  dataset.totals = location.search.includes("totals=running") ? "running" : "each";
  on("click", "a[data-tab], a[data-totals]", (link, event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    Object.assign(dataset, link.dataset);
    board.draw();
  });
  on("click", "#print", () => print());
  board.page.afterDraw.push(() => {
    const { key, game } = board.follower;
    const path = pathOf(key, board.sheet?.game.id ?? game);
    for (const link of all(".tabs a")) {
      link.setAttribute("href", path + parsePath(link.getAttribute("href") ?? "").rest);
      if (link.dataset.tab === dataset.tab) link.setAttribute("aria-current", "page");
      else link.removeAttribute("aria-current");
    }
    const sheet = `sheet/${dataset.totals === "running" ? "?totals=running" : ""}`;
    const address = path + (dataset.tab === "sheet" ? sheet : "");
    if (address !== location.pathname + location.search) amendHistory({}, address);
  });
}
