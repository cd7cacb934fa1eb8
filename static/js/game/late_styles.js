// Stylesheets that the scoreboard's first load leaves out, unless its first screen needs them.
import endingStyles from "../../css/ending.css";
import padStyles from "../../css/pad.css";
import raceStyles from "../../css/race.css";
import { make, styleNonce } from "../lib/dom.js";

export function addLateStyles() {
  document.body.append(make("style", { nonce: styleNonce() }, endingStyles, padStyles, raceStyles));
}
