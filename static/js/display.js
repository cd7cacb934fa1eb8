// The table display.
import { keepAwake, keepOffline, updateOffline } from "./game/device.js";
import { Live, parse } from "./game/live.js";
import { one } from "./lib/dom.js";
import { morph } from "./lib/morph.js";

const live = new Live(location.pathname, draw);
let drawn = live.html;

function draw() {
  if (live.outdated) return location.reload();
  if (live.html !== drawn) {
    drawn = live.html;
    morph(one("#live"), parse(drawn));
    updateOffline(location.pathname, drawn);
  }
  const trouble = live.gone || (live.failures > 1 ? "No connection. Trying again…" : "");
  if (one("#trouble").textContent !== trouble) one("#trouble").textContent = trouble;
  keepAwake(live.state.running && !live.idle);
}

draw();
live.start();
keepOffline([location.pathname]);
