// The table display.
import source from "templates/game/_display.html";
import { board } from "./core/board.js";
import { keepAwake } from "./game/awake.js";
import { one } from "./lib/dom.js";
import { drawInto } from "./lib/morph.js";
import { afterLoad } from "./lib/page.js";
import { tab } from "./lib/tab.js";
import { template } from "./lib/template.js";
import { keepThisPage } from "./offline/keeping.js";
import { findGame } from "./sync/copies.js";
import { Following } from "./sync/following.js";

const drawDisplay = template(source);
const following = new Following(findGame(), one("main"), draw);
const wantAwake = keepAwake();

function draw() {
  following.reloadIfOutdated();
  const sheet = following.projection?.sheet;
  if (!sheet) return;
  const context = { state: sheet.game, running: sheet.running, board: !sheet.game.deleted && board(sheet) };
  drawInto(one("#live"), drawDisplay({ ...context, gone: following.gone, offline: tab.offline }));
  wantAwake(sheet.running);
}

draw();
following.start();
if (navigator.serviceWorker) afterLoad(keepThisPage);
