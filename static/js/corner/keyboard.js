// Playing by keyboard. Keys leave the focus on the table, so that Space has one meaning at a time.
import { one } from "../lib/dom.js";
import { sortCards } from "./cards.js";
import { closeLog } from "./log.js";
import { isShowing } from "./screens.js";

/** @import {Controller} from "./controller.js" */

const PILE_KEYS = ["N", "E", "S", "W", "NE", "SE", "SW", "NW"];

/**
 * Turn key presses on the table into moves and commands.
 * @param {Controller} controller
 */
export function watchKeys(controller) {
  /** @type {Record<string, () => void>} */
  const commands = {
    arrowleft: () => chooseNextCard(controller, -1, false),
    arrowright: () => chooseNextCard(controller, 1, false),
    arrowup: () => chooseNextCard(controller, -1, true),
    arrowdown: () => chooseNextCard(controller, 1, true),
    h: () => controller.hint(),
    u: () => controller.undo(),
    " ": () => controller.endTurn(),
    escape: () => {
      closeLog();
      controller.choose("");
      controller.skip();
    },
    ...Object.fromEntries(PILE_KEYS.map((name, index) => [index + 1, () => controller.pick(name)])),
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
 * Choose the next card in the hand, or the next that can be played, going round at the end.
 * @param {Controller} controller
 * @param {1 | -1} direction
 * @param {boolean} playableOnly
 */
function chooseNextCard(controller, direction, playableOnly) {
  const hand = sortCards(controller.scene.position.hand);
  if (direction < 0) hand.reverse();
  const start = hand.indexOf(controller.chosen) + 1;
  const onward = [...hand.slice(start), ...hand.slice(0, start)];
  controller.choose(onward.find((card) => playableOnly && controller.targets(card).length) ?? onward[0]);
}
