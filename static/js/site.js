// Every ordinary page: sends what is waiting, and keeps what an evening with no server needs.
// The scoreboard loads this too, once it is ready for a tap, and comes alive by it.
import { Scoreboard } from "./game/scoreboard.js";
import { enableTabs } from "./game/tabs.js";
import { enableUndo } from "./game/undo.js";
import { GameCards } from "./group/cards.js";
import { startLineup } from "./group/lineup.js";
import { followGuide } from "./guide/live.js";
import { readPath } from "./lib/addresses.js";
import { on, toast } from "./lib/dom.js";
import { afterLoad, listen, onLeaving } from "./lib/page.js";
import { request } from "./lib/request.js";
import { tab } from "./lib/tab.js";
import { showAge } from "./offline/age.js";
import { guardLeaving } from "./offline/guard.js";
import { forgetGroup, keepEvening, keepThisPage } from "./offline/keeping.js";
import { startRouter } from "./offline/router.js";
import { Banner } from "./sync/banner.js";
import { Courier } from "./sync/courier.js";
import { onlyInMemory, touchesGames, waiting } from "./sync/queue.js";

export function start() {
  const { key } = readPath(location.pathname);
  const isKept = !!document.documentElement.dataset.kept;
  tab.offline = tab.offline || isKept;
  const redraw = () => {
    banner.draw({ hiding: lineup?.sending() });
    cards?.draw();
  };
  const courier = new Courier(redraw, (message) => toast(message, "error"));
  const banner = new Banner(courier);
  const cards = document.querySelector("#games") && new GameCards(key, courier);
  const lineup = document.querySelector("#lineup") && startLineup(key, courier);
  onLeaving(() => courier.stop());
  listen(window, "storage", (event) => touchesGames(event) && redraw());
  listen(window, "online", () => courier.send());
  listen(window, "beforeunload", (event) => onlyInMemory() && event.preventDefault());
  // WebKit shows a page from its cache on Back, whatever the server said about storing it.
  listen(window, "pageshow", async (event) => {
    if (!event.persisted || lineup) return;
    await request("/healthz");
    if (tab.offline) redraw();
    else location.reload();
  });
  on("click", "#go-back", () => history.back());
  on("submit", "form[action$='/forget/']", () => forgetGroup(key));
  if (key || isKept || location.pathname === "/") guardLeaving();
  showAge();
  redraw();
  if (waiting().length) courier.lookAgain();
  if (document.querySelector("#not-kept")) tab.showKept?.(new URL(location.href), true);
  afterLoad(() => {
    if (cards) cards.follow();
    // On plain HTTP any page may be the one that is open when the server goes.
    else if (document.querySelector("[data-scorer]") && !tab.offline) keepEvening(key);
    if (document.querySelector("#this-hand") && readPath(location.pathname).game) followGuide();
    if (document.querySelector("#age") && !isKept) keepThisPage();
  });
}

/** @param {import("./game/table.js").Table} table */
export function startScoreboard(table) {
  const board = new Scoreboard(table);
  enableTabs(board);
  enableUndo(board);
  guardLeaving();
  board.start();
}

startRouter();
if (document.querySelector("main.page")) start();
