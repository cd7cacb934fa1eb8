// Taps and drags, by finger or mouse.
import { on, one } from "../lib/dom.js";
import { dragCards, endDrag } from "./motion.js";
import { pileNear } from "./table.js";

/** @import {Controller} from "./controller.js" */

const TAP_DRIFT_PX = 10;
const CLICK_AFTER_DROP_MS = 150;

/**
 * Turn taps and drags on cards and piles into choices and moves.
 * @param {Controller} controller
 */
export function watchPointer(controller) {
  /** @type {{button: HTMLElement, place: string, start: PointerEvent, dragging: boolean} | null} */
  let press = null;
  let droppedAt = -Infinity;

  on("pointerdown", "[data-place]", (button, start) => {
    if (!start.isPrimary || start.button) return;
    if (press) endDrag(press.button);
    press = { button, place: button.dataset.place ?? "", start, dragging: false };
    droppedAt = -Infinity;
    button.setPointerCapture(start.pointerId);
  });

  document.addEventListener("pointermove", (event) => {
    if (!press || event.pointerId !== press.start.pointerId) return;
    if (!press.dragging && isBeyondTap(press.start, event) && canDrag(controller, press.place)) {
      press.dragging = true;
      controller.choose(press.place);
    }
    if (press.dragging) dragCards(press.button, ...pointerOffset(press.start, event));
  });

  /**
   * End a press, and drop the cards if it was a drag.
   * @param {PointerEvent} event
   */
  function release(event) {
    if (!press || event.pointerId !== press.start.pointerId) return;
    const { button, place, start, dragging } = press;
    press = null;
    // The pointer is captured, so a mouse let go far from a pile that cannot move would still click it.
    if (dragging || (isBeyondTap(start, event) && placeUnder(event) !== place)) droppedAt = event.timeStamp;
    if (!dragging) return;
    if (controller.chosen === place)
      drop(controller, place, event.type === "pointerup" ? dropTarget(controller, event) : "");
    endDrag(button);
    focusTable();
  }
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", release);

  // Screen readers and the Enter key send clicks alone, so a tap is a click too.
  on("click", "[data-place]", (button, event) => {
    if (event.timeStamp - droppedAt < CLICK_AFTER_DROP_MS) return;
    controller.pick(button.dataset.place ?? "");
    if (event.detail && matchMedia("(hover: hover)").matches) focusTable();
  });
}

/** Move the focus to the table, so that Space ends the turn and does not press the card again. */
function focusTable() {
  one("#felt").focus({ preventScroll: true });
}

/**
 * Return how far the pointer has moved, across and down.
 * @type {(start: PointerEvent, now: PointerEvent) => [number, number]}
 */
const pointerOffset = (start, now) => [now.clientX - start.clientX, now.clientY - start.clientY];

/**
 * Return whether the pointer has moved too far for this to be a tap.
 * @type {(start: PointerEvent, now: PointerEvent) => boolean}
 */
const isBeyondTap = (start, now) => Math.hypot(...pointerOffset(start, now)) > TAP_DRIFT_PX;

/** @type {(controller: Controller, place: string) => boolean} */
const canDrag = (controller, place) =>
  controller.scene.canAct &&
  (controller.scene.position.hand.includes(place) || controller.targets(place).length > 0);

/**
 * Return the card or the pile under the pointer, or "".
 * @param {PointerEvent} event
 */
function placeUnder({ clientX, clientY }) {
  return (
    document.elementFromPoint(clientX, clientY)?.closest("[data-place]")?.getAttribute("data-place") ?? ""
  );
}

/**
 * Return where a drop was aimed. Just beside a pile that can take it counts, since a finger hides the spot.
 * @param {Controller} controller
 * @param {PointerEvent} event
 */
function dropTarget(controller, event) {
  const [under, targets] = [placeUnder(event), controller.targets(controller.chosen)];
  return targets.includes(under) || under === controller.chosen ? under : pileNear(targets, event) || under;
}

/**
 * Move the dragged cards to `target`. A drag that ends where it began leaves them chosen, as a tap would.
 * @param {Controller} controller
 * @param {string} source
 * @param {string} target
 */
function drop(controller, source, target) {
  if (target === source) return;
  if (target in controller.scene.position.piles) controller.move(source, target);
  else controller.choose("");
}
