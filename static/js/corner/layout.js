// Makes the cards as large as the screen allows. The proportions here match corner-cards.css.
import { one } from "../lib/dom.js";

const TALLNESS = 1.4;
const DRAWN_WIDTH = 60;
const SMALLEST_TARGET = 44;
const DEALT = 7; // cards do not grow as a hand shrinks below this
const INDEX_SHARE = 0.44; // of a card's width: the strip that shows its rank and suit

/**
 * @param {number} held
 * @returns {number} how many cards a pile has room to spread
 */
export function fitCards(held) {
  fitHand(one("#hand"), held);
  const cell = one("#stock").getBoundingClientRect();
  const width = Math.floor(Math.min((cell.height - 10) / TALLNESS, cell.width / 2.15));
  one("#piles").style.setProperty("--card", `${width}px`);
  return 1 + Math.floor((cell.width - 8 - width) / (width * INDEX_SHARE));
}

/**
 * @param {HTMLElement} hand
 * @param {number} held
 */
function fitHand(hand, held) {
  /** @param {number} width */
  const rowsOf = (width) => Math.ceil(held / Math.floor(hand.clientWidth / width)) || 1;
  one("#felt").style.setProperty(
    "--least-hand",
    `${Math.max(2, rowsOf(SMALLEST_TARGET)) * SMALLEST_TARGET}px`,
  );
  const { width, height } = largestSlot(hand, Math.max(held, DEALT));
  hand.style.setProperty("--slot", `${width}px`);
  hand.style.setProperty("--slot-height", `${height}px`);
  // A squat card loses its foot, so its picture moves up by as much, in the drawing's own units.
  hand.style.setProperty("--lift", `${Math.min(0, (height / width - TALLNESS) * DRAWN_WIDTH)}px`);
  hand.style.setProperty("--columns", String(Math.ceil(held / rowsOf(width))));
}

/**
 * Tries each number of rows. A big hand gets shorter cards, never ones too small to tap.
 * @param {HTMLElement} hand
 * @param {number} held
 */
function largestSlot(hand, held) {
  const sizes = [1, 2, 3, 4].map((rows) => {
    const [across, down] = [hand.clientWidth / Math.ceil(held / rows), hand.clientHeight / rows];
    const width = Math.floor(Math.min(across, Math.max(SMALLEST_TARGET, down / TALLNESS)));
    const height = Math.floor(Math.min(down, width * TALLNESS));
    return { width, height, score: Math.min(width, height) + height / 100 };
  });
  return sizes.sort((first, second) => second.score - first.score)[0];
}
