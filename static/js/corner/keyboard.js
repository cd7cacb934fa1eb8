// Playing by keyboard. Keys leave the focus on the table, so that Space has one meaning at a time.
import { one } from "../lib/dom.js";
import { sorted } from "./cards.js";
import { closeLog } from "./log.js";
import { isShowing } from "./screens.js";

/** @import {Play} from "./play.js" */

const PILE_KEYS = ["N", "E", "S", "W", "NE", "SE", "SW", "NW"];

/** @param {Play} play */
export function watchKeys(play) {
  /** @type {Record<string, () => void>} */
  const commands = {
    arrowleft: () => step(play, -1, false),
    arrowright: () => step(play, 1, false),
    arrowup: () => step(play, -1, true),
    arrowdown: () => step(play, 1, true),
    h: () => play.hint(),
    u: () => play.undo(),
    " ": () => play.endTurn(),
    escape: () => {
      closeLog();
      play.choose("");
      play.skip();
    },
    ...Object.fromEntries(PILE_KEYS.map((name, index) => [index + 1, () => play.pick(name)])),
  };

  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    // A held key must not press a button again and again, or one on the screen that follows.
    if (event.repeat && (key === "enter" || key === " ")) return event.preventDefault();
    if (!isShowing("board") || !commands[key] || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isShowing("result")) return key === "escape" ? closeLog() : undefined;
    const focused = document.activeElement;
    if ((key === " " && focused?.matches("button")) || (key !== "escape" && focused?.closest("#log"))) return;
    event.preventDefault();
    if (event.repeat && !key.startsWith("arrow")) return;
    one("#felt").focus({ preventScroll: true });
    commands[key]();
  });
}

/**
 * @param {Play} play
 * @param {1 | -1} direction
 * @param {boolean} playableOnly
 */
function step(play, direction, playableOnly) {
  const hand = sorted(play.scene.position.hand);
  if (direction < 0) hand.reverse();
  const start = hand.indexOf(play.chosen) + 1;
  const onward = [...hand.slice(start), ...hand.slice(0, start)];
  play.choose(onward.find((card) => playableOnly && play.targets(card).length) ?? onward[0]);
}
