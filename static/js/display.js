// The table display: one game's scoreboard, large enough to read across a room.
import source from "templates/game/_display.html";
import { board } from "./core/board.js";
import { keepAwake } from "./game/awake.js";
import { pathOf } from "./lib/addresses.js";
import { one } from "./lib/dom.js";
import { drawInto } from "./lib/morph.js";
import { afterLoad, amendHistory } from "./lib/page.js";
import { shared } from "./lib/shared_state.js";
import { template } from "./lib/template.js";
import { cacheThisPage } from "./offline/caching.js";
import { findPageGame } from "./sync/copies.js";
import { GameFollower } from "./sync/follower.js";

const drawDisplay = template(source);
const follower = new GameFollower(findPageGame(), one("main"), draw);
const wantAwake = keepAwake();

/** Rematches that were over before this page opened are history, and are not followed. */
const past = follower.saved?.rematches.filter(({ open }) => !open).map(({ uid }) => uid) ?? [];

/** Draw the game as it stands, or move on to its rematch if one has started. */
function draw() {
  follower.reloadIfOutdated();
  const sheet = follower.read()?.sheet;
  if (!sheet) return;
  const rematch = sheet.game.rematches.filter(({ uid }) => !past.includes(uid)).pop();
  if (rematch) return follow(rematch.uid);
  const context = { state: sheet.game, running: sheet.running, board: !sheet.game.deleted && board(sheet) };
  drawInto(one("#live"), drawDisplay({ ...context, gone: follower.gone, offline: shared.offline }));
  wantAwake(sheet.running);
}

/**
 * Show another game, and put its path in the address bar and the footer.
 * @param {string} uid
 */
function follow(uid) {
  const path = pathOf(follower.key, uid);
  amendHistory({}, `${path}display/`);
  one("footer a").setAttribute("href", path);
  follower.switchTo(uid);
  follower.live.poll();
}

draw();
follower.start();
if (navigator.serviceWorker) afterLoad(cacheThisPage);
