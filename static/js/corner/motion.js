// Cards in motion: under a finger, or sliding to where they now belong.
import { all } from "../lib/dom.js";

const SLIDE = { duration: 260, easing: "ease-out" };

/**
 * @param {HTMLElement | SVGSVGElement} face already in its new place
 * @param {DOMRect} from
 */
export function slide(face, from) {
  face.style.transform = "";
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const earlier of face.getAnimations()) earlier.cancel();
  const to = face.getBoundingClientRect();
  const x = from.left + from.width / 2 - (to.left + to.width / 2);
  const y = from.top + from.height / 2 - (to.top + to.height / 2);
  face.animate({ transform: [`translate(${x}px, ${y}px)`, "none"], zIndex: [3, 3] }, SLIDE);
}

/**
 * @param {HTMLElement} button a card, or a whole pile
 * @param {number} x
 * @param {number} y
 */
export function carry(button, x, y) {
  button.classList.add("carried");
  for (const face of all(".card", button)) face.style.transform = `translate(${x}px, ${y}px)`;
}

/**
 * Sends back whatever the drop did not take.
 * @param {HTMLElement} button
 */
export function putDown(button) {
  button.classList.remove("carried");
  for (const face of all(".card", button)) slide(face, face.getBoundingClientRect());
}
