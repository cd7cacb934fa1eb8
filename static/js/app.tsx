/*! Includes Preact, copyright Jason Miller, under the MIT License. */
// The table app. On a page that the server draws, it only sends and shows what is waiting to be saved.

import { render } from "preact";
import { Banner } from "./app/banner.tsx";
import { askForPage, startFollowing } from "./app/following.ts";
import { roomForBoth } from "./app/game/scoreboard.tsx";
import { startScoring } from "./app/pad/scoring.ts";
import { Toast } from "./app/parts.tsx";
import { startRouter } from "./app/router.ts";
import { Screen } from "./app/screen.tsx";
import { enhanceServerPage } from "./app/server_page.ts";
import { app, draw, drawWith, refresh, sender } from "./app/state.ts";
import { one } from "./lib/dom.js";
import { connection } from "./lib/request.js";
import { colourSuits } from "./lib/suit_colours.ts";
import { storeGame, storeGroup } from "./sync/copies.ts";
import { queueIsOnlyInMemory, waitingCommands } from "./sync/queue.ts";

/** Start the app in its shell. The service worker's shell has no data, and the phone's copies serve. */
function startApp(root: HTMLElement) {
  const data = JSON.parse(one("#data").textContent ?? "");
  const askedAt = Date.now() - performance.now();
  if (data?.game) storeGame(data.game, askedAt);
  if (data?.group) storeGroup(data.group, askedAt);
  app.presets = data?.presets;
  drawWith(() => render(<Screen />, root));
  startScoring();
  startRouter(data?.messages ?? []);
  startFollowing(Number(root.dataset.pollMs), !!data);
  addEventListener("resize", refresh);
  roomForBoth.addEventListener("change", refresh);
}

/** Load the remaining screens now, so that they are there if the server goes away. */
async function loadLaterScreens() {
  try {
    app.later = await import("./app/later.ts");
    if (!app.screen) app.later.followLanguage(); // the app fetches what it shows for itself
  } catch {
    askForPage(); // a browser does not ask twice for a script that failed
    connection.offline = true;
  }
  document.documentElement.dataset.ready = "";
  draw();
}

function startOnServerPage(root: HTMLElement) {
  drawWith(() => render([<Banner />, <Toast />], root));
  enhanceServerPage();
  refresh();
}

colourSuits();
const shell = document.getElementById("table-app");
if (shell) startApp(shell);
else startOnServerPage(one("#outbox"));
loadLaterScreens();
if (waitingCommands().length) sender.refetchAndSend();
addEventListener("online", () => sender.send());
addEventListener("storage", ({ key }) => /^kings\.(waiting|game|me)\./.test(key ?? "") && refresh());
// An extra for browsers that have it. iOS does not, so the banner says the same.
addEventListener("beforeunload", (event) => queueIsOnlyInMemory() && event.preventDefault());
