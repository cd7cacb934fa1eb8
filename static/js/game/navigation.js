// Getting around the scoreboard page, and not leaving it by accident.
import { all, on, toast } from "../lib/dom.js";

/**
 * Scores and Sheet are one page, so they switch with no round trip and with no connection.
 * @param {import("./scoreboard.js").Scoreboard} board
 */
export function enableTabs(board) {
  const { dataset } = board.root;
  const show = (/** @type {Record<string, string | undefined>} */ choice) => {
    Object.assign(dataset, choice);
    for (const tab of all(".tabs [data-tab]")) {
      if (tab.dataset.tab === dataset.tab) tab.setAttribute("aria-current", "page");
      else tab.removeAttribute("aria-current");
    }
    board.draw();
  };
  const address = () => {
    const sheet = `sheet/${dataset.totals === "running" ? "?totals=running" : ""}`;
    history.replaceState(history.state, "", board.live.state.path + (dataset.tab === "sheet" ? sheet : ""));
  };
  on("click", "a[data-tab], a[data-totals]", (link, event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show({ ...link.dataset });
    address();
  });
  addEventListener("popstate", address);
  // The offline copy of the page serves both addresses.
  show({ tab: location.pathname.endsWith("/sheet/") ? "sheet" : "scores" });

  document.body.classList.add("scripted");
  on("click", "#print", () => print());
}

/**
 * On plain HTTP a page left while the server is away cannot be opened again, so try the server first.
 * @param {import("./live.js").Live} live
 */
export function stayWhileOffline(live) {
  const guard = async (/** @type {Event} */ event, /** @type {() => void} */ proceed) => {
    if (event.defaultPrevented || !live.failures || live.gone) return;
    event.preventDefault();
    await live.poll();
    if (live.failures) toast("That needs the server, which can’t be reached just now.", "warning");
    else proceed();
  };
  on("click", "a[href]", (link, event) => guard(event, () => link.click()));
  on("submit", "form", (form, event) => guard(event, () => /** @type {HTMLFormElement} */ (form).submit()));
}
