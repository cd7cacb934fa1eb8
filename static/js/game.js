// The scoreboard's first load: the pad, so that a hand can be entered at once. site.js follows with the rest.

import { GamePage } from "./game/game_page.js";
import { Scoring } from "./game/scoring.js";
import { one } from "./lib/dom.js";

/** Start the scoreboard's page. offline/router.js calls this again for each cached game that it shows. */
export function start() {
  const page = new GamePage(one("#game"));
  if (page.canScore) new Scoring(page).start();
  page.start();
}

if (document.querySelector("#game")) start();
