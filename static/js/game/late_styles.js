// Stylesheets that the scoreboard's first load leaves out, unless its first screen needs them.
import endingStyles from "css/game/ending.css";
import raceStyles from "css/game/race.css";
import sheetStyles from "css/game/sheet.css";

export const LATE_STYLES = [sheetStyles, endingStyles, raceStyles];
