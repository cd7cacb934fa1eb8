// The script of every ordinary page: sends waiting commands, and caches what is needed to play offline. The
// scoreboard imports it after its first load, and calls `startScoreboard`.
import { Scoreboard } from "./game/scoreboard.js";
import { enableTabs } from "./game/tabs.js";
import { enableUndo } from "./game/undo.js";
import { GameCards } from "./group/cards.js";
import { startLineup } from "./group/lineup.js";
import { followGuide } from "./guide/live.js";
import { parsePath } from "./lib/addresses.js";
import { on, toast } from "./lib/dom.js";
import { afterLoad, listen, onLeaving } from "./lib/page.js";
import { request } from "./lib/request.js";
import { shared } from "./lib/shared_state.js";
import { showAge } from "./offline/age.js";
import { cacheGroup, cacheThisPage, forgetGroup } from "./offline/caching.js";
import { checkServerBeforeNavigating } from "./offline/navigation.js";
import { startRouter } from "./offline/router.js";
import { Banner } from "./sync/banner.js";
import { isGameStorageEvent, queueIsOnlyInMemory, waitingCommands } from "./sync/queue.js";
import { QueueSender } from "./sync/sender.js";

/** Start an ordinary page. offline/router.js calls this again for each cached page that it shows. */
export function start() {
  if (!document.querySelector("main.page")) return;
  const { key } = parsePath(location.pathname);
  const isCached = !!document.documentElement.dataset.cached;
  shared.offline = shared.offline || isCached;
  const redraw = () => {
    banner.draw({ hiding: lineup?.sending() });
    cards?.draw();
  };
  const sender = new QueueSender(redraw, (message) => toast(message, "error"));
  const banner = new Banner(sender);
  const cards = document.querySelector("#games") && new GameCards(key, sender);
  const lineup = document.querySelector("#lineup") && startLineup(key, sender);
  onLeaving(() => sender.stop());
  listen(window, "storage", (event) => isGameStorageEvent(event) && redraw());
  listen(window, "online", () => sender.send());
  listen(window, "beforeunload", (event) => queueIsOnlyInMemory() && event.preventDefault());
  // WebKit shows a page from its cache on Back, whatever the server said about storing it.
  listen(window, "pageshow", async (event) => {
    if (!event.persisted || lineup) return;
    await request("/healthz");
    if (shared.offline) redraw();
    else location.reload();
  });
  on("click", "#go-back", () => history.back());
  on("submit", "form[action$='/forget/']", () => forgetGroup(key));
  if (key || isCached || location.pathname === "/") checkServerBeforeNavigating();
  showAge();
  redraw();
  if (waitingCommands().length) sender.refetchAndSend();
  if (document.querySelector("#not-cached")) shared.showCached?.(new URL(location.href), true);
  afterLoad(() => {
    if (cards) cards.follow();
    // On plain HTTP any page may be the one that is open when the server goes.
    else if (document.querySelector("[data-scorer]") && !shared.offline) cacheGroup(key);
    if (document.querySelector("#this-hand") && parsePath(location.pathname).game) followGuide();
    if (document.querySelector("#age") && !isCached) cacheThisPage();
  });
}

/**
 * Make the scoreboard live: redrawing, tabs, Undo and sending the queue.
 * @param {import("./game/game_page.js").GamePage} page
 */
function startScoreboard(page) {
  const board = new Scoreboard(page);
  enableTabs(board);
  enableUndo(board);
  checkServerBeforeNavigating();
  board.start();
}

startRouter();
shared.startScoreboard = startScoreboard;
start();
