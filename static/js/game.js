// The scoreboard's first load: the pad, so that a hand can be entered at once. site.js follows with the rest.
import { Scoring } from "./game/scoring.js";
import { Table } from "./game/table.js";
import { one } from "./lib/dom.js";

export function start() {
  const table = new Table(one("#game"));
  if (table.canScore) new Scoring(table).start();
  table.start();
}

if (document.querySelector("#game")) start();
