// Taps and drags, by finger or mouse.
import { on, one } from "../lib/dom.js";
import { carry, putDown } from "./motion.js";
import { pileNear } from "./table.js";

/** @import {Play} from "./play.js" */

const TAP_DRIFT_PX = 10;
const CLICK_AFTER_DROP_MS = 150;

/** @param {Play} play */
export function watchPointer(play) {
  /** @type {{button: HTMLElement, place: string, start: PointerEvent, dragging: boolean} | null} */
  let press = null;
  let droppedAt = -Infinity;

  on("pointerdown", "[data-place]", (button, start) => {
    if (!start.isPrimary || start.button) return;
    if (press) putDown(press.button);
    press = { button, place: button.dataset.place ?? "", start, dragging: false };
    droppedAt = -Infinity;
    button.setPointerCapture(start.pointerId);
  });

  document.addEventListener("pointermove", (event) => {
    if (!press || event.pointerId !== press.start.pointerId) return;
    if (!press.dragging && strayed(press.start, event) && canDrag(play, press.place)) {
      press.dragging = true;
      play.choose(press.place);
    }
    if (press.dragging) carry(press.button, ...travel(press.start, event));
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!press || event.pointerId !== press.start.pointerId) return;
    const { button, place, start, dragging } = press;
    press = null;
    // The pointer is captured, so a mouse let go far from a pile that cannot move would still click it.
    if (dragging || (strayed(start, event) && placeUnder(event) !== place)) droppedAt = event.timeStamp;
    if (!dragging) return;
    if (play.chosen === place) drop(play, place, event.type === "pointerup" ? aimedAt(play, event) : "");
    putDown(button);
    focusTable();
  }
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", release);

  // Screen readers and the Enter key send clicks alone, so a tap is a click too.
  on("click", "[data-place]", (button, event) => {
    if (event.timeStamp - droppedAt < CLICK_AFTER_DROP_MS) return;
    play.pick(button.dataset.place ?? "");
    if (event.detail && matchMedia("(hover: hover)").matches) focusTable();
  });
}

/** After the mouse, Space should end the turn, not press the card again. */
function focusTable() {
  one("#felt").focus({ preventScroll: true });
}

/** @type {(start: PointerEvent, now: PointerEvent) => [number, number]} */
const travel = (start, now) => [now.clientX - start.clientX, now.clientY - start.clientY];

/** @type {(start: PointerEvent, now: PointerEvent) => boolean} */
const strayed = (start, now) => Math.hypot(...travel(start, now)) > TAP_DRIFT_PX;

/** @type {(play: Play, place: string) => boolean} */
const canDrag = (play, place) =>
  play.scene.open && (play.scene.position.hand.includes(place) || play.targets(place).length > 0);

/** @param {PointerEvent} event */
function placeUnder({ clientX, clientY }) {
  return (
    document.elementFromPoint(clientX, clientY)?.closest("[data-place]")?.getAttribute("data-place") ?? ""
  );
}

/**
 * A drop just beside a pile that can take it counts, since a finger hides what is under it.
 * @param {Play} play
 * @param {PointerEvent} event
 */
function aimedAt(play, event) {
  const [under, targets] = [placeUnder(event), play.targets(play.chosen)];
  return targets.includes(under) || under === play.chosen ? under : pileNear(targets, event) || under;
}

/**
 * A drag that ends where it began leaves the card chosen, as a tap would.
 * @param {Play} play
 * @param {string} source
 * @param {string} target
 */
function drop(play, source, target) {
  if (target === source) return;
  if (target in play.scene.position.piles) play.move(source, target);
  else play.choose("");
}
