// Cards in motion: under a finger, or flying to where they now belong.
import { makeCard } from "../lib/deck.js";
import { one } from "../lib/dom.js";

/** @typedef {{x: number, y: number, turn: number, width: number}} Spot a card's centre on the screen */

const FLIGHT = { duration: 300, easing: "cubic-bezier(.2,.7,.3,1)" };

export const isMotionAllowed = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {(x: number, y: number, turn: number) => string} */
export const transform = (x, y, turn) => `translate(${x}px,${y}px) rotate(${turn}deg)`;

/**
 * Return an element's centre and width on the screen.
 * @param {Element} element
 * @returns {Spot}
 */
export function spotOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, turn: 0, width };
}

/**
 * Animate a card from one spot to another. Return the animation, or nothing if motion is reduced.
 * @param {SVGSVGElement} card already at `to`
 * @param {Spot} from
 * @param {Spot} to
 * @param {{over?: boolean, delay?: number}} how `over` lifts it above the other cards; it is unseen until `delay`
 */
export function fly(card, from, to, { over, delay = 0 }) {
  if (!isMotionAllowed()) return;
  const rest = card.style.transform;
  const start = `translate(${from.x - to.x}px,${from.y - to.y}px) ${rest} rotate(${from.turn - to.turn}deg)`;
  const frames = {
    transform: [`${start} scale(${from.width / to.width})`, `translate(0,0) ${rest} rotate(0deg) scale(1)`],
    ...(over && { zIndex: [3, 3] }),
    ...(delay && { visibility: ["hidden", "visible"] }),
  };
  return card.animate(frames, { ...FLIGHT, delay, fill: "backwards" });
}

/**
 * Animate a face-down card from the stock to an opponent.
 * @param {Spot} to
 * @param {number} delay
 */
export function flyCardBack(to, delay) {
  const back = makeCard("back");
  back.classList.add("flying");
  back.style.setProperty("--card", `${to.width}px`);
  back.style.transform = transform(to.x, to.y, 0);
  const flight = fly(back, spotOf(one("#stock .card")), to, { delay });
  if (!flight) return;
  one("#board").append(back);
  flight.onfinish = flight.oncancel = () => back.remove();
}

/**
 * Shift a dragged card or pile by x and y. Only one layer moves, so a drag needs no layout or painting.
 * @param {HTMLElement} button a card, or a whole pile
 * @param {number} x
 * @param {number} y
 */
export function dragCards(button, x, y) {
  button.classList.add("carried");
  one(".cards", button).style.transform = `translate(${x}px,${y}px)`;
}

/**
 * End a drag, and slide back any cards that the drop did not take.
 * @param {HTMLElement} button
 */
export function endDrag(button) {
  const cards = one(".cards", button);
  const from = cards.style.transform;
  button.classList.remove("carried");
  cards.style.transform = "";
  if (from && isMotionAllowed()) cards.animate({ transform: [from, "none"], zIndex: [3, 3] }, FLIGHT);
}
