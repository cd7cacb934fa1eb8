// The table display.
import source from "templates/game/_display.html";
import { board } from "./core/board.js";
import { keepAwake } from "./game/awake.js";
import { pathOf } from "./lib/addresses.js";
import { one } from "./lib/dom.js";
import { drawInto } from "./lib/morph.js";
import { afterLoad, amendHistory } from "./lib/page.js";
import { tab } from "./lib/tab.js";
import { template } from "./lib/template.js";
import { keepThisPage } from "./offline/keeping.js";
import { findGame } from "./sync/copies.js";
import { Following } from "./sync/following.js";

const drawDisplay = template(source);
const following = new Following(findGame(), one("main"), draw);
const wantAwake = keepAwake();

/** Rematches that were over before this page opened are history, and are not followed. */
const past = following.saved?.rematches.filter(({ open }) => !open).map(({ uid }) => uid) ?? [];

function draw() {
  following.reloadIfOutdated();
  const sheet = following.projection?.sheet;
  if (!sheet) return;
  const rematch = sheet.game.rematches.filter(({ uid }) => !past.includes(uid)).pop();
  if (rematch) return follow(rematch.uid);
  const context = { state: sheet.game, running: sheet.running, board: !sheet.game.deleted && board(sheet) };
  drawInto(one("#live"), drawDisplay({ ...context, gone: following.gone, offline: tab.offline }));
  wantAwake(sheet.running);
}

/** @param {string} uid */
function follow(uid) {
  const path = pathOf(following.key, uid);
  amendHistory({}, `${path}display/`);
  one("footer a").setAttribute("href", path);
  following.switchTo(uid);
  following.live.poll();
}

draw();
following.start();
if (navigator.serviceWorker) afterLoad(keepThisPage);
