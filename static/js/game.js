// The scoreboard's first load: the pad, so that a hand can be entered at once. site.js follows with the rest.

import { GamePage } from "./game/game_page.js";
import { Scoring } from "./game/scoring.js";
import { one } from "./lib/dom.js";
import { shared } from "./lib/shared_state.js";

/** Start the scoreboard's page. */
function start() {
  const page = new GamePage(one("#game"));
  if (page.canScore) new Scoring(page).start();
  page.start();
}

// This is a classic script (see kingsapp/bundling.py), so it cannot export `start` for offline/scripts.js.
shared.startGame = start;
// `currentScript` is null when this is imported for a cached game, which is not on the page yet.
if (document.currentScript) start();
