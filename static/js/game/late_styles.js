// Stylesheets that the scoreboard's first load leaves out, unless its first screen needs them.
import endingStyles from "../../css/game/ending.css";
import padStyles from "../../css/game/pad.css";
import raceStyles from "../../css/game/race.css";
import { make, styleNonce } from "../lib/dom.js";

/** Add the styles of the ending, the pad and the race chart to the page. */
export function addLateStyles() {
  document.body.append(make("style", { nonce: styleNonce() }, endingStyles, padStyles, raceStyles));
}
